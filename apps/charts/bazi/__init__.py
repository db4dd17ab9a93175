"""八字: what the four pillars hold, their 大運, and the dates that have them. It interprets nothing."""
