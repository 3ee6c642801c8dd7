<!-- The lamp is part of the drawing. Its flame is an animation, which stands at `x` and `y` once it is started. -->
<object area="502,50,196,378" x="600" y="256" depth="426" scale="100" stand="470,436">
  <name>Lamp</name>
  <animation name="burning" figure="flame.0 flame.1" ticks="15"/>
  <look>
    <conditions><variable name="lamp-lit"/></conditions>
    <say>It is too bright to look at!</say>
  </look>
  <look><say>The wick is deep inside the glass.</say></look>
  <!-- A wrong try is a chance to give a clue. -->
  <combine with="matches">
    <say>A match goes out before it gets there. I need a candle.</say>
  </combine>
  <combine with="candle">
    <say>I must light the candle first.</say>
  </combine>
  <combine with="lit-candle">
    <remove_item item="lit-candle"/>
    <variable name="lamp-lit"/>
    <start_animation name="burning"/>
    <sound id="good"/>
    <narrate>A long beam of light swings out over the sea.</narrate>
  </combine>
</object>
