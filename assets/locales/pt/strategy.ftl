strategy-kalah-basics = O básico
strategy-mefuvha-basics = O básico
strategy-oware-basics = O básico
