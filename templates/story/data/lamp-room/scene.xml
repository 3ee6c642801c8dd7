<!-- To add a scene, copy this folder and give another scene an `exit` that leads to it. -->
<scene art="backdrop.svg">
  <name>The lamp room</name>
  <mask>
    <free points="76,364 1200,364 1200,515 0,515 0,392"/>
    <blocked points="500,385 700,385 700,435 500,435"/>
    <blocked points="950,445 1070,445 1070,480 950,480"/>
  </mask>
  <scale y="364" size="70"/>
  <scale y="515" size="105"/>
  <scenery id="lamp" y="424"/>
  <scenery id="barrel" y="472"/>
  <entrance id="shore" x="170" y="395"/>
  <exit to="shore" area="58,130,144,230" stand="150,390">
    <name>Down to the beach</name>
  </exit>
  <!-- This runs at every entry. Only variables and the bag are remembered, so a lamp that was lit is lit again here. -->
  <start>
    <if>
      <conditions><variable name="lamp-lit"/></conditions>
      <start_animation target="lamp" name="burning"/>
    </if>
  </start>
</scene>
