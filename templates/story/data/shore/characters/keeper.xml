<!-- A character. Of several `talk`, the first whose conditions hold is the one that runs. -->
<character figure="keeper" portrait="face.keeper" x="790" y="430" mirror="yes">
  <name>Keeper</name>
  <look><say>He is standing on one foot, mostly.</say></look>
  <talk>
    <conditions><variable name="lamp-lit"/></conditions>
    <say who="keeper">Look, a boat is turning for home. Well done, keeper Nina!</say>
    <sound id="win"/>
    <end/>
  </talk>
  <talk>
    <conditions><or><has item="key"/><variable name="door-open"/></or></conditions>
    <say who="keeper">There are matches upstairs, and a candle in my boat.</say>
  </talk>
  <talk>
    <say who="keeper">I have hurt my foot, and there are ninety steps to the lamp.</say>
    <!-- The choice is asked again until the player picks an option that has `leave`. -->
    <choice repeat="yes">
      <option id="why">
        <text>What is the light for?</text>
        <say who="keeper">It shows the boats where the rocks are.</say>
      </option>
      <option id="help" leave="yes">
        <text>I can climb them!</text>
        <say who="keeper">Then take my key. Hurry!</say>
        <add_item item="key"/>
      </option>
    </choice>
  </talk>
</character>
