### Playing with friends.

ask-online = Play with friends. Which number?
online-host = Host a table.
online-join = Join a table.
online-watch = Watch a table.
online-server = Server: { $unset ->
    [1] none, so you host on this computer
   *[0] { $address }
}.
online-share = Friends elsewhere: host with a link that works from anywhere.
ask-server = Server's address, or Enter for none?
ask-online-name = What should friends call you?
ask-code = What is the table code?
help-code = Type the three words that the host heard, or paste their link.
ask-address = { $again ->
    [1] Host's address, or Enter for the last?
   *[0] What is the host's address?
}
help-address = Type an address such as 192.168.1.5, or paste a link.
bad-address = { $typed } is not a server's address. Give one such as 192.168.1.5:8765, or a link.
own-server = This computer runs the table. Friends on your network join at the address { $address }.
link = The link for a browser is { $link }
share-about = Cloudflare, a company, will carry the game between you and your friends, and can read it. It needs no account, and promises no uptime.
ask-share = Share through Cloudflare, yes or no?
share-missing = Sharing needs Cloudflare's free program, cloudflared. { $system ->
    [win32] To install it, open Command Prompt and run: winget install Cloudflare.cloudflared. Then start the game again.
    [darwin] To install it, run: brew install cloudflared
   *[linux] To install it, download it from Cloudflare's site and run: sudo apt install ./cloudflared-linux-amd64.deb, or on Fedora sudo dnf install and the rpm file.
}
share-or-server = --share and --server do not go together. Leave one out.
share-waiting = Getting a link:
share-failed = Cloudflare gave no link. Check the internet connection and try again, or host for your own network.
share-lost = The link has stopped working, so the game is getting a new one.
share-moved = Send your friends the new link, which is { $link }
share-moved-how = Type copy to copy it. Friends join it under the same name, and you type agree to give each their seat back.
share-copy = Type copy to put the link on the clipboard.
share-may-have-moved = If it does not come back, ask the host for the new link.
plaintext-about = { $requested ->
    [1] Another device, such as a friend's browser, asks to connect
   *[0] A browser on another device can connect only
} without encryption, so anyone on your network could see its cards or take its seat; to give friends an encrypted link instead, type share.
ask-plaintext = Allow unencrypted play, yes or no?
plaintext-decided = { $granted ->
    [1] Browsers on your network can join without encryption while this game runs the table.
   *[0] New connections without encryption are refused. Type share for an encrypted link, or browsers to decide again.
}
plaintext-waiting-page = { $denied ->
    [1] The host has said no to playing without encryption, which this page needs. Ask the host for a shared link, or join from the Love Letter program.
   *[0] Waiting for the host to allow this browser, because its connection is not encrypted. The game opens here as soon as the host says yes.
}
host-key-damaged = The key that encrypts your tables is damaged, so restore or delete the file { $file }, and try again.
host-key-unusable = The key that encrypts your tables cannot be saved or read at { $file }: { $cause }.
copied = The link is copied.
copy-failed = The clipboard could not be reached{ $linux ->
    [1] , as that needs xclip or wl-clipboard
   *[0] { "" }
}. The link is { $link }
setting-hold = Hold online lines until Enter: { $value ->
    [1] on
   *[0] off
}.

code = Your table code is { $code }.
spelled = { $word }: { $letters }.
code-length = { $typed } is not a table code. A code is three words.
code-word = { $typed } is not a word that codes use. Ask the host to spell it.
lobby-welcome = The table has { $count } seats, and bots fill any that are empty when you start.
ask-lobby = Lobby. Is everyone here?
lobby-start = Start the match.
lobby-who = Who is here.
lobby-spell = Spell the code.
lobby-leave = Leave the table.
help-lobby = Type 1 to start. Friends can join until then. To change the table, type 4, or words such as no bots or play to 2 tokens.
joined = { $watching ->
    [1] You are watching the table.
   *[0] You have joined the table.
}
how-to-chat = Type say and a message to chat, or help.
your-name = You are called { $name } here. To change that, type name and a new one.
name-in-match = A name can change only between matches.
members = Players, of { $count } seats: { $names }.
bots = Bots: { $names }.
watchers = Watching: { $names }.
member = { $name }{ $host ->
    [1] { " " }as host
   *[0] { "" }
}{ $state ->
   *[here] { "" }
    [away] { " " }who is away
    [bot] { " " }who is away with a bot standing in
    [idle] { " " }here with a bot standing in
    [expected] { " " }who is reconnecting
}
names-you = you
match-watched = You are watching { $names }.
continue-match = Continue to the next match?

waiting-for = Waiting for { $name }:
waiting-for-host = Waiting for { $name } to start:
waiting-for-score = Waiting for your score:
only-waiting = { $typed } does nothing while you wait. To chat, type say and a message, or type help.
help-waiting = There is nothing to answer yet. You will hear when there is. If someone is away, see stand in.
help-online =
    say and a message: chat. mute and unmute: turn others' chat off and on.
    who: who is here. results: wins and scores at this table. code, spell and copy: how to join. code and a language: the code in that language. name and a new one: rename yourself. leave: give up your seat.
    nudge: call whoever is awaited. stand in and a name: a bot plays for someone who is away. sit: a watcher asks for a seat.
    For the host: agree or refuse a seat, remove and a name, and lock or unlock to keep newcomers out or let them in. set: change the table, as in set players 3, set tokens 2 or set hints off.
turn-waits = It is your turn now. Continue to hear the moves before it.
on-its-way = Your last answer is still on its way, so that line was not sent.
answer-stale = That answer was for an earlier question, so it was not used.
too-fast = Replies are slowed, as more than { $limit } lines in 10 seconds answered nothing.

notice-joined = { $name } has joined.
notice-watches = { $name } is watching.
notice-away = { $name } is away. Nothing is lost, and their place waits.
notice-away-in-match = { $name } is away, and their place waits. To have a bot play for them, type stand in { $name }.
notice-away-with-the-table = { $name } is away, and their computer runs the table. Nothing is lost, and play goes on when they resume.
notice-locked = { $name } has locked the table.
notice-unlocked = { $name } has unlocked the table.
notice-back = { $name } is back.
notice-left = { $name } has left the table.
notice-removed = { $mine ->
    [1] You have
   *[0] The host has
} removed { $name }.
notice-renamed = { $name } is now called { $other }.
notice-you-renamed = You are now called { $name }.
notice-replaced = A bot plays { $name }'s cards from now on.
notice-stood-in = { $mine ->
    [1] A bot now stands in for { $name }.
   *[0] { $other } has asked a bot to stand in for { $name }.
}
stand-in-plays = A bot makes this move for you.
notice-you-stood-in = A bot stood in while you were away. The seat is yours again.
notice-you-still-stood-in = A bot is playing for you. Give any answer to take your seat back.
seat-taken-back = The seat is yours again.
notice-nudged = { $mine ->
    [1] You have nudged { $name }. If a minute brings no answer, type stand in.
   *[0] { $other } has nudged { $name }.
}
notice-you-nudged = { $name } nudges you: the table is waiting for you.
notice-sat = { $name } has taken a free seat.
notice-asks = { $name } asks for { $other }'s seat.{ $decides ->
    [1] { " " }If you know that it is them, type agree. If not, type refuse.
   *[0] { "" }
}
notice-you-asks = You have asked for { $name }'s seat, and watch until that is agreed.
notice-agreed = It is agreed: { $name } takes { $other }'s seat at the next deal. A bot plays it until then.
notice-you-agreed = It is agreed: { $name }'s seat is yours from the next deal.
notice-refused = { $name } does not get the seat, and goes on watching.
notice-you-refused = You do not get that seat, and go on watching.
notice-took-over = { $name } now has { $other }'s seat and name.
notice-you-took-over = From the next deal that you hear, you play as { $name }.
notice-hosts = { $name } is now the host.
notice-you-hosts = You are now the host.
notice-you-hosts-locked = The table is locked until you type unlock.
chat = Chat from { $name }: { $words }
# Each sentence after the first. It must not sound like a move, at any verbosity.
chat-more = { $name } adds: { $words }
chat-own = You said: { $words }
chat-sent = Sent.
chat-waits = That will be sent as soon as the server answers.
chat-unsent = { $count ->
    [one] Your last message was not sent.
   *[other] Your last { $count } messages were not sent.
}
chat-again = To send that word to the table, type chat again.
chat-muted = { $muted ->
    [1] Chat is muted. Type unmute to hear it again.
   *[0] Chat is on.
}
chat-empty = Type say and then your message.
chat-too-long = That message is over { $limit } characters, so it was not sent.
chat-too-fast = That was not sent: the limit is { $limit } messages in 10 seconds.
nudge-needless = The table is waiting for { $mine ->
    [1] you
   *[0] { $name }
}, so nobody else needs a nudge.
nudge-away = { $name } is away, and would not hear it. Type stand in { $name }.
calls-too-fast = That was not sent: the limit is 3 nudges or requests a minute.
stand-in-nudge-first = { $name } is here. Type nudge, and if a minute brings no answer, a bot can stand in.
stand-in-soon = { $name } has been nudged, and has { $count ->
    [one] 1 second
   *[other] { $count } seconds
} left to answer.
seat-free = A seat is free. To play in the next match, type sit.
seat-absent = If { $names }'s seat is yours, type sit and that name to ask for it.
sat = You have a seat{ $in_match ->
    [1] { " " }from the next match
   *[0] { "" }
}.
sit-needless = You have a seat already.
sit-no-seat = Every seat is taken, and nobody is away.
nobody-asks = Nobody is asking for a seat.
stand-in-needless = { $already ->
    [1] A bot already stands in for { $name }.
   *[0] { $name } is here, and can take all the time they need.
}
only-host = Only the host can do that.
remove-host = { $name } cannot be removed, as you only host until they are back.
only-players = Only someone who was already playing can do that.
lock-offer = To keep them from joining again, type lock.
lock = { $locked ->
    [1] The table is locked, so nobody new can join or watch until the host types unlock.
   *[0] The table is open to anyone with the code.
}
ask-remove = Remove { $name }, yes or no?
ask-close = Close the table for everyone, yes or no?
ask-leave = Give up your seat for good, yes or no?
yes-or-no = Type yes or no.
nobody-else = Nobody else is at the table.
name-someone = Add a name after it: { $names }.

welcome-back = You are back at the table.
where-you-were = You were in round { $round }. { $hand } Type history or score for more.
where-you-ended = You were at the end of { $match ->
    [1] the match
   *[0] round { $round }
}.
missed = You have missed { $count } moves.
missed-hear = Hear them all.
missed-skip = Skip to the present, with a summary.
ask-missed = Hear them or skip?
skipped-to = It is round { $round }. { $score }
skipped-moves = Type history for this round's moves.
skipped-to-the-end = That match ended in round { $round }, like this.
match-not-kept = The match that you were in has ended, and the server no longer keeps it.
match-abandoned = Everyone who played that match has left, so it ends here.
notices-not-kept = Some older chat and news of the table are no longer kept.
more-first = There is more to hear first. Press Enter for it.
port-needed = This table runs on port { $port }, which cannot be used now. Close the program that has it, and resume again.
connection-lost = The connection is lost. Your seat waits, and the game keeps trying.
reconnecting = Reconnecting:
not-connected = That was not sent, as there is no connection yet. Wait, or type quit to resume later, or leave to give up the seat.
table-waits = { $own ->
    [1] This computer runs the table, so everyone waits until you resume.
   *[0] Your seat waits for you. Resume to go back to it.
}
seat-unsaved = Your seat could not be saved on this computer, so resume may not find it.
seat-waits = Your seat waits for you.
you-left = You have left the table.
you-left-untold = You have left. The server could not be told, so to the others you are away.
rest-kept = The table is over. What you had not yet heard is in your transcript.
you-were-removed = The host has removed you from the table.
table-closed = The table has closed.
seat-gone = That seat is gone: you were removed, it went to another device, or the table has closed.
seat-given = Your seat has gone to someone who asked for it. If that was not you, join again under the same name.
seat-alone = Only the browser or computer that has that seat can go on with it, as there is no other player to give it to you. You can start a new game instead.
seat-elsewhere = Your seat has been opened somewhere else.

server-said = { $words }
no-server = No Love Letter server answers at { $address }. Check the address, and that the host's game is running.
bad-certificate = This computer does not trust the certificate of { $address }. Check the address and this computer's date, or ask whoever runs the server to renew it.
certificate-changed = The certificate of { $address } has changed, so this may not be the host's computer: { $asks ->
    [1] trust it only if the host tells you that their key was lost or replaced.
   *[0] check with the host, and then resume in a terminal to decide whether to trust it.
}
ask-trust-certificate = Trust the new certificate, yes or no?
server-unencrypted = This server does not encrypt, so anyone who can see the network's traffic could read the game or take your seat.
server-garbled = That server's answer makes no sense. It may not be a Love Letter server.
version-mismatch = { $older ->
    [1] The server runs a newer Love Letter. Update yours to play there.
   *[0] The server runs an older Love Letter, and needs updating.
}
no-such-table = No table here has the code { $code }. Check it with the host.
ask-watch = Watch the table, yes or no?
ask-new-game = Play a new game with bots, yes or no?
ask-other-name = What other name will you use here?
flag-needed = { $reason } Add { $flag ->
    [watch] --watch to do that.
   *[name] --name and that name.
}
table-full = That table is full. You can watch it instead.
table-locked = That table is locked. Ask the host to unlock it.
table-begun = That table's match has begun. You can watch it instead.
watchers-full = That table has reached its limit of watchers, which is { $limit }.
too-many-codes = Your address has reached the limit of wrong codes, { $limit } a minute, so wait and try again.
too-many-tables = Your address has reached the limit of new tables, { $limit } an hour.
too-many-connections = Your address has reached the limit of connections, which is { $limit }.
server-full = The server is full. Try again later.
server-cannot-save = The server cannot use its storage, so play has stopped. Every move that you heard is kept, so resume later.
score-unavailable = The server could not work out your score.
review-failed = The server could not go on with the review. Try opening it again.
message-too-large = The server takes no message over { $limit } bytes.
message-malformed = The server could not understand this program's message.
serving = Serving at ws://{ $address } and, for browsers, at http://{ $address }. Press Ctrl+C to stop.
cannot-listen = Cannot listen at { $address }: { $cause }. Change --bind or --port.
fault-port-taken = Address already in use
fault-port-barred = the system does not allow that port
fault-address = that is not an address of this computer
fault-database-busy = another server is using it
server-slow = The server is slow to answer. You will hear when it does.
