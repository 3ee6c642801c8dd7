<!-- The story starts here, in the scene that `scene` names. Each folder beside this file is a scene, except `items`.
     After a change, `glasshouse check` finds mistakes and `glasshouse solve` proves that the story can be finished. -->
<story format="1" languages="en" scene="shore">
  <title>The Lighthouse</title>
  <!-- The figures are the ids in figures/lighthouse.svg. -->
  <hero standing="child.stand" walking="child.walk.0 child.stand child.walk.1 child.stand" portrait="face.child">
    <name>Nina</name>
  </hero>
  <!-- This runs once, when the story begins. -->
  <start>
    <narrate>The sun is going down, and the lighthouse is still dark.</narrate>
    <say>Dad's boat is out there!</say>
  </start>
  <!-- The player sees the first goal whose conditions hold, so the latest comes first. Hints go from gentle to plain. -->
  <goal>
    <conditions><variable name="lamp-lit"/></conditions>
    <text>Tell the keeper</text>
    <hint>He is waiting on the beach.</hint>
    <hint>Go down the stairs, and talk to the keeper.</hint>
  </goal>
  <goal>
    <conditions><variable name="door-open"/></conditions>
    <text>Light the lamp</text>
    <hint>A match is too short to reach the wick. What burns for longer?</hint>
    <hint>Take the matches from the barrel upstairs, and the candle from the boat.</hint>
    <hint>Combine the matches with the candle, then the candle with the lamp.</hint>
  </goal>
  <goal>
    <conditions><has item="key"/></conditions>
    <text>Open the lighthouse</text>
    <hint>What is a key for?</hint>
    <hint>Combine the key with the door.</hint>
  </goal>
  <goal>
    <text>Find out why the lighthouse is dark</text>
    <hint>Someone on the beach must know.</hint>
    <hint>Talk to the keeper, and offer to help.</hint>
  </goal>
</story>
