"""Who finished where, and what that is worth."""
