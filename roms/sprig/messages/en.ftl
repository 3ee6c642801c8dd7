# What a player reads in Sprig. cartridge.toml and the scripts name each of these.

title = Sprig
about = A little bulb lives on your windowsill, even while you are away.
credits = An original pet by the Glasshouse authors.
how-to-play =
    Sprig lives by the real clock, even while the handheld is off. The berries, drops and hearts show what it has left. Feed it, water it and dance with it.

    In a dance, watch its steps and then do them with the arrows.

    With food and water it flowers in three days. Pick the flower for your pots; there are four kinds. If you forget Sprig it wilts, but it always waits for you.

# What the buttons do, in up to 16 letters.
control-choose = Choose
control-step = Dance steps
control-do = Do it
control-dance = Dance
control-date = Date and age

## What Sprig says, in two lines of 28 letters

wake-me = Someone is asleep here. Press { KEY("A") }
hello = Hello! I'm Sprig.
content = What a nice day to grow.
sunday = It's Sunday. That means cake!
asleep = Shh. Sprig is dreaming.
hungry = My tummy is rumbling.
thirsty = I'm so thirsty.
lonely = Will you dance with me?
in-flower =
    Look, I made a flower!
    It's for you.
missed-you = { $days ->
    [one] A whole day!
   *[other] { $days } days!
} I missed you.
thanks-berry = Mmm, a strawberry!
thanks-cake = Mmm, cake!
thanks-drop = Glug, glug, glug.
enough-food = No thanks, I'm full.
enough-water = No thanks, my feet are wet.
no-flower = No flower yet. Good things take time.
picked-daisy = A daisy for your windowsill!
picked-tulip = A tulip for your windowsill!
picked-bluebell = A bluebell for your windowsill!
picked-poppy = A poppy for your windowsill!
watch = Watch my steps.
your-turn = Now you!
bravo = Bravo! Every step!
good-try = Oops! That was fun anyway.
today =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day }, { $time }
    { $age ->
        [0] I'm new today.
        [one] I'm one day old.
       *[other] I'm { $age } days old.
    }
