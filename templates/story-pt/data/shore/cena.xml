<!-- Uma cena. As posições são pixels do desenho, de 1200 por 520, a partir do canto superior esquerdo. -->
<cena arte="backdrop.svg">
  <nome>A praia</nome>
  <!-- Onde dá para andar: na areia, mas não através do barco. -->
  <mascara>
    <livre pontos="0,368 1200,368 1200,515 0,515"/>
    <bloqueado pontos="240,425 516,425 516,465 240,465"/>
  </mascara>
  <!-- As figuras ficam menores quando estão mais longe. -->
  <escala y="368" tamanho="56"/>
  <escala y="515" tamanho="105"/>
  <!-- O `boat` do desenho esconde quem passa por trás dele. -->
  <cenario id="boat" y="458"/>
  <!-- A história começa na primeira entrada. A que tem o nome de uma cena serve para quem vem de lá. -->
  <entrada id="start" x="150" y="450"/>
  <entrada id="lamp-room" x="940" y="385" espelhar="sim"/>
  <!-- Esta saída só existe com a porta aberta. Até lá, objetos/door.xml fica no lugar dela. -->
  <saida para="lamp-room" area="897,206,86,158" parar="940,376">
    <condicoes><variavel nome="door-open"/></condicoes>
    <nome>Subir no farol</nome>
  </saida>
  <!-- Um enfeite só se mexe. Este mostra a luz vista de fora. -->
  <enfeite id="light" segmento="flame.0 flame.1" passo="15" x="940" y="92" escala="60">
    <condicoes><variavel nome="lamp-lit"/></condicoes>
  </enfeite>
</cena>
