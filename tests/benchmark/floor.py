"""The floor: a bare discord.py bot whose one command does nothing but answer."""

import os

import discord

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def nothing(interaction: discord.Interaction):
    await interaction.response.send_message("Done")


@client.event
async def setup_hook():
    await tree.sync()


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"])
