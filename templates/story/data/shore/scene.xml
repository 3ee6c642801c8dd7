<!-- A scene. Places are pixels of its drawing, which is 1200 wide and 520 high, from the top left corner. -->
<scene art="backdrop.svg">
  <name>The beach</name>
  <!-- Where the hero can walk: the sand, but not through the boat. -->
  <mask>
    <free points="0,368 1200,368 1200,515 0,515"/>
    <blocked points="240,425 516,425 516,465 240,465"/>
  </mask>
  <!-- Figures are smaller when they are further away. -->
  <scale y="368" size="56"/>
  <scale y="515" size="105"/>
  <!-- The drawing's `boat` hides whoever walks behind it. -->
  <scenery id="boat" y="458"/>
  <!-- The hero starts at the first entrance. One that is named after a scene is for coming from there. -->
  <entrance id="start" x="150" y="450"/>
  <entrance id="lamp-room" x="940" y="385" mirror="yes"/>
  <!-- This exit is there only once the door is open. Until then objects/door.xml takes its place. -->
  <exit to="lamp-room" area="897,206,86,158" stand="940,376">
    <conditions><variable name="door-open"/></conditions>
    <name>Up the lighthouse</name>
  </exit>
  <!-- A decoration only moves. This one shows the light from outside. -->
  <decoration id="light" figure="flame.0 flame.1" ticks="15" x="940" y="92" scale="60">
    <conditions><variable name="lamp-lit"/></conditions>
  </decoration>
</scene>
