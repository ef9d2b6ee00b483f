strategy-kalah-basics = The basics
strategy-mefuvha-basics = The basics
strategy-oware-basics = The basics
