<!-- An object with a figure of its own. `depth` puts it in front of the boat that it stands on. -->
<object figure="candle" x="440" y="396" depth="460" scale="85" stand="545,465">
  <name>Candle</name>
  <!-- It is gone once it has been taken, and stays gone after it is used. -->
  <conditions><not><has item="candle"/><has item="lit-candle"/></not><not><variable name="lamp-lit"/></not></conditions>
  <look><say>Someone left a candle on the boat.</say></look>
  <take>
    <add_item item="candle"/>
    <say>This may be useful.</say>
  </take>
</object>
