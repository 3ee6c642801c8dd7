<!-- An object that is part of the drawing has an `area`: x, y, width and height. -->
<object area="897,206,86,158" stand="940,376">
  <name>Door</name>
  <conditions><not><variable name="door-open"/></not></conditions>
  <look><say>It is locked.</say></look>
  <talk><say>Knock, knock. Nobody is in.</say></talk>
  <combine with="key">
    <remove_item item="key"/>
    <!-- A variable is how the story remembers. It is 0 until it is set, and needs no declaring. -->
    <variable name="door-open"/>
    <sound id="good"/>
    <say>It's open!</say>
  </combine>
</object>
