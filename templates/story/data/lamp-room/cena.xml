<!-- To add a scene, copy this folder and give another scene a `saida` that leads to it. -->
<cena arte="fundo.svg">
  <nome><en>The lamp room</en><pt>O alto do farol</pt></nome>
  <mascara>
    <livre pontos="76,364 1200,364 1200,515 0,515 0,392"/>
    <bloqueado pontos="500,385 700,385 700,435 500,435"/>
    <bloqueado pontos="950,445 1070,445 1070,480 950,480"/>
  </mascara>
  <escala y="364" tamanho="70"/>
  <escala y="515" tamanho="105"/>
  <cenario id="lamp" y="424"/>
  <cenario id="barrel" y="472"/>
  <entrada id="shore" x="170" y="395"/>
  <saida para="shore" area="58,130,144,230" parar="150,390">
    <nome><en>Down to the beach</en><pt>Descer para a praia</pt></nome>
  </saida>
  <!-- This runs at every entry. Only variables and the bag are remembered, so a lamp that was lit is lit again here. -->
  <inicio>
    <se>
      <condicoes><variavel nome="lamp-lit"/></condicoes>
      <iniciar_animacao alvo="lamp" nome="burning"/>
    </se>
  </inicio>
</cena>
