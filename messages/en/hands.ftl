# Secret hands, where several people share the screen.

hands-show = Show my cards
hands-show-about = Turns your cards face up, until you move. The others should look away.
hands-hide = Hide my cards
hands-hide-about = Turns your cards face down again.
hands-help-covered = It is { $name }'s turn. The cards stay face down until { $name } asks for them.
