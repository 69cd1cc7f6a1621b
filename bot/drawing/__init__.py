"""From state to words, embeds, buttons and pictures. Nothing here sends anything."""
