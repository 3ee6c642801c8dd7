<!-- A scene. Places are pixels of its drawing, which is 1200 wide and 520 high, from the top left corner. -->
<cena arte="fundo.svg">
  <nome><en>The beach</en><pt>A praia</pt></nome>
  <!-- Where the hero can walk: the sand, but not through the boat. -->
  <mascara>
    <livre pontos="0,368 1200,368 1200,515 0,515"/>
    <bloqueado pontos="240,425 516,425 516,465 240,465"/>
  </mascara>
  <!-- Figures are smaller when they are further away. -->
  <escala y="368" tamanho="56"/>
  <escala y="515" tamanho="105"/>
  <!-- The drawing's `boat` hides whoever walks behind it. -->
  <cenario id="boat" y="458"/>
  <!-- The hero starts at the first entrance. One that is named after a scene is for coming from there. -->
  <entrada id="start" x="150" y="450"/>
  <entrada id="lamp-room" x="940" y="385" espelhar="sim"/>
  <!-- This exit is there only once the door is open. Until then objetos/door.xml takes its place. -->
  <saida para="lamp-room" area="897,206,86,158" parar="940,376">
    <condicoes><variavel nome="door-open"/></condicoes>
    <nome><en>Up the lighthouse</en><pt>Subir no farol</pt></nome>
  </saida>
  <!-- A decoration only moves. This one shows the light from outside. -->
  <enfeite id="light" segmento="flame.0 flame.1" passo="15" x="940" y="92" escala="60">
    <condicoes><variavel nome="lamp-lit"/></condicoes>
  </enfeite>
</cena>
