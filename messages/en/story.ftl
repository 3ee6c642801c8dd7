# The adventure engine's own words. A story's `<palavra id="take">` takes the place of `story-take`.

# The title screen, and the end.
story-play = Play in English
# In place of that, in a story with one language.
story-begin = Begin
story-keys-on-a-keyboard = Press { KEY("A") } to begin
story-the-end = The End
story-play-again = Press { KEY("GAME A") } to start again.

# The label of the goal has up to 6 letters, and a verb up to 7.
story-goal = GOAL
story-take = TAKE
story-look = LOOK
story-talk = TALK
story-combine = COMBINE

# The tools beside the bag.
story-hint = Hint
story-show = Show everything
story-language = Change the language

# Up to 32 letters. Leave some room: the name of the player's key takes the place of A.
story-keys-to-use = { KEY("A") }: use    { KEY("B") }: bag and hints
story-keys-to-go = { KEY("A") }: go    { KEY("B") }: bag and hints
story-keys-for-verbs = { KEY("A") }: do it    { KEY("B") }: back
story-keys-in-the-bag = { KEY("A") }: choose  { KEY("Up") }: scene  { KEY("B") }: back
story-keys-in-the-scene = { KEY("A") }: choose  { KEY("Down") }: bag  { KEY("B") }: back
story-keys-to-combine = Combine it with what?
story-keys-to-drag = Drag it onto another thing

# Choices and minigames.
story-what-to-say = (What do you say?)
story-keys-to-skip = { KEY("B") }: skip
story-keep-playing = Keep playing

# What the hero, who may be a girl or a boy, says when the story has no answer of its own.
story-cannot-take = I can't take that with me.
story-cannot-take-person = People don't fit in my bag.
story-already-have = I have it already.
story-nothing-to-see = I see nothing special.
story-no-answer = It doesn't answer.
story-nothing-to-say = We have nothing to talk about now.
story-cannot-combine = Those don't go together.
story-empty-bag = I have nothing to combine it with.
story-no-hint = Look around, and talk to everyone.

# The notebook. Its button and its tabs have up to 16 letters.
story-notebook = { KEY("GAME B") }: Notebook
story-said = What was said
story-people = People
story-places = Places
story-words = Words
story-nothing-said = All that is said will be written here.
story-seen-in = Where to look:
story-seen-here = What is here:
story-keys-in-the-notebook = { KEY("Left") }/{ KEY("Right") }: section    { KEY("Up") }/{ KEY("Down") }: more    { KEY("B") }: close

# The questions at the end. A number follows the first two.
story-question = Question
story-right-answers = Right answers
story-start-the-quiz = Press { KEY("A") } for a few questions.
story-right = Right!
story-wrong = Not quite. The right answer has a tick.
story-all-right = Every one. Well done!
story-some-wrong = The notebook can help you with the rest.
story-open-the-notebook = Open the notebook
story-answer-again = Answer the questions again
story-keys-to-answer = { KEY("Up") }/{ KEY("Down") }: move    { KEY("A") }: choose
story-keys-to-go-on = { KEY("A") }: go on
