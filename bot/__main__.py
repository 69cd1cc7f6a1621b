from bot.cli.commands import app

app(prog_name="hazard")
