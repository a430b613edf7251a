"""The search for a short argument. It works on bit masks, and hands back steps made of facts."""
