<!-- Um personagem. Entre vários `falar`, vale o primeiro cujas condições são verdadeiras. -->
<personagem segmento="keeper" retrato="face.keeper" x="790" y="430" espelhar="sim">
  <nome>Faroleiro</nome>
  <observar><fala>Ele mal consegue pôr um dos pés no chão.</fala></observar>
  <falar>
    <condicoes><variavel nome="lamp-lit"/></condicoes>
    <fala quem="keeper">Olhe, um barco está voltando para casa. Muito bem, faroleira Nina!</fala>
    <som id="win"/>
    <fim/>
  </falar>
  <falar>
    <condicoes><ou><tem item="key"/><variavel nome="door-open"/></ou></condicoes>
    <fala quem="keeper">Tem fósforos lá em cima e uma vela no meu barco.</fala>
  </falar>
  <falar>
    <fala quem="keeper">Machuquei o pé, e são noventa degraus até a lâmpada.</fala>
    <!-- A pergunta se repete até o jogador escolher uma opção que tenha `sair`. -->
    <escolha repetir="sim">
      <opcao id="why">
        <texto>Para que serve a luz?</texto>
        <fala quem="keeper">Ela mostra aos barcos onde ficam as pedras.</fala>
      </opcao>
      <opcao id="help" sair="sim">
        <texto>Eu consigo subir!</texto>
        <fala quem="keeper">Então leve a minha chave. Depressa!</fala>
        <adicionar_inventario item="key"/>
      </opcao>
    </escolha>
  </falar>
</personagem>
