### Asking for easier or harder bots.

level-name = { $level ->
    [easy] easy
   *[standard] standard
    [expert] expert
}
level-is = The level is set to { $name }. To change it for the next match, type easier or harder.
level-offer = The next match can be against { $level ->
    [easy] easy bots, who soon forget what they saw.
   *[standard] standard bots, who count cards.
    [expert] expert bots, who count cards and read your play.
}
ask-change-level = Change the level, yes or no?
level-changed = The next match will be at the { $name } level.
level-lowest = The level is set to easy, which is the lowest. For help on your turn, type hint.
level-highest = The level is set to expert, which is the highest.
