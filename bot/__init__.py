"""The Discord bot and the `codebreaker` command."""
