"""A night's rules, from card to champion. As in `bot.game`, time and chance come as arguments."""
