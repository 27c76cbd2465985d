### Learning to play.

lesson-welcome =
    This guided game against Alice and Judy takes two short rounds, and is not saved. For only the Spy and the Chancellor, type new cards. To get better at the game, type tips or drills.
    There are 16 cards, ranked from 1, the Guard, to 8, the Princess.
    You hold one card. On your turn you draw a second and play one of the two.
    Win a round by being the last player in, or by holding the highest card when the pile runs out.
lesson-priest =
    Lesson 1 of 8. A Priest shows you another player's card. A card's number is always its rank.
    At any question, type hand to hear your cards, or repeat to hear everything again.
lesson-guard =
    Lesson 2. A Guard knocks out a player whose card you guess. It cannot guess Guard.
    You saw Alice's card, and the game remembers it for you: type notes.
lesson-handmaid =
    Lesson 3. The Princess is the highest card, but you are out if you ever discard her.
    A Handmaid protects you for a turn. Type table to hear who is in, and what they have played.
lesson-baron =
    Lesson 4. A Baron compares your other card with a player's, and the lower is out.
    Type unseen to hear which cards Judy could have. None of them beats your Princess.
lesson-countess =
    Lesson 5. The Countess does nothing, but you must play her if you also hold a Prince or the King.
    Each round won is a token. Type score to hear them.
lesson-prince =
    Lesson 6. A Prince makes a player discard and draw again. You may choose yourself.
    Type history to hear the round so far, or rules prince to hear more of this card.
lesson-king =
    Lesson 7. The King swaps your other card with a player's, so each of you knows the other's card.
    A whole move fits on one line, and is then played at once.
lesson-alone = Last lesson. You know Judy's card, so win the round by yourself. Your notes will help.
lesson-new-cards = The 2019 edition has 21 cards, with two new kinds. The King, Countess and Princess move up to 7, 8 and 9.
lesson-spy =
    A Spy has rank 0, and does nothing at first. If you alone have played one and are still in at the round's end, you gain a token.
    Where the Spy is listed, 0 means the Spy. Type back to go back.
lesson-chancellor = A Chancellor draws two more cards. You keep one of the three, and the rest go under the pile.
lesson-keep = Nobody sees what goes back, and it is no discard. Your notes will remember where those cards are.
lesson-new-cards-done = That was one token for the round, and one for the Spy. To play this edition, choose 2 in the main menu, then a level, then 9.
continue-lessons = Continue?
lesson-task = { $lesson ->
   *[priest] Play the Priest on Alice: type 2 and press Enter, then follow the questions.
    [guard] Play the Guard on Alice, and guess King.
    [handmaid] Keep the Princess, and play the Handmaid.
    [baron] Play the Baron on Judy.
    [countess] Play the Countess.
    [prince] Try your luck: play the Prince on Alice.
    [king] Type king judy.
    [alone] You gave Judy your Baron, so play the Guard on her and guess Baron.
    [spy] Play the Spy.
    [chancellor] Play the Chancellor.
    [keep] Keep the Princess, and put the others back in either order.
}
lesson-again = That is allowed, but this lesson needs another. { $task }
lesson-done = You have met all eight cards. In any match, type help to hear the commands again. For the 2019 edition's two more, type new cards now.
continue-menu = Continue to the main menu?
