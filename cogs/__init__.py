"""Slash commands. Each builds an action and hands it to the bot."""
