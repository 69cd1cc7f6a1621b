def command_tree(bot):
    """Each slash command's full name, with its definition as Discord is sent it."""
    for command in bot.tree.walk_commands():
        if not hasattr(command, "commands"):
            yield command.qualified_name, command.to_dict(bot.tree)
