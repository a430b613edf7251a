"""Putting steps into English. Each technique has one wording for a finding and one for a contradiction."""
