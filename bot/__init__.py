"""The application: it stores campaigns, runs their rules and speaks to Discord."""
