"""One round: the main, the bets, the throws and the settlement."""
