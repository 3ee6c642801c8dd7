<!-- Para criar uma cena, copie esta pasta e ponha em outra cena uma `saida` que leve até ela. -->
<cena arte="backdrop.svg">
  <nome>O alto do farol</nome>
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
    <nome>Descer para a praia</nome>
  </saida>
  <!-- Isto acontece a cada entrada. Só as variáveis e a bolsa são lembradas, então a lâmpada é acesa de novo aqui. -->
  <inicio>
    <se>
      <condicoes><variavel nome="lamp-lit"/></condicoes>
      <iniciar_animacao alvo="lamp" nome="burning"/>
    </se>
  </inicio>
</cena>
