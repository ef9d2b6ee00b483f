strategy-kalah-basics = Les bases
strategy-mefuvha-basics = Les bases
strategy-oware-basics = Les bases
