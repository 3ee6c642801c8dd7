<!-- A character. Of several `falar`, the first whose conditions hold is the one that runs. -->
<personagem segmento="keeper" retrato="face.keeper" x="790" y="430" espelhar="sim">
  <nome><en>Keeper</en><pt>Faroleiro</pt></nome>
  <observar><fala><en>He is standing on one foot, mostly.</en><pt>Ele mal consegue pôr um dos pés no chão.</pt></fala></observar>
  <falar>
    <condicoes><variavel nome="lamp-lit"/></condicoes>
    <fala quem="keeper">
      <en>Look, a boat is turning for home. Well done, keeper Nina!</en>
      <pt>Olhe, um barco está voltando para casa. Muito bem, faroleira Nina!</pt>
    </fala>
    <som id="win"/>
    <fim/>
  </falar>
  <falar>
    <condicoes><ou><tem item="key"/><variavel nome="door-open"/></ou></condicoes>
    <fala quem="keeper">
      <en>There are matches upstairs, and a candle in my boat.</en>
      <pt>Tem fósforos lá em cima e uma vela no meu barco.</pt>
    </fala>
  </falar>
  <falar>
    <fala quem="keeper">
      <en>I have hurt my foot, and there are ninety steps to the lamp.</en>
      <pt>Machuquei o pé, e são noventa degraus até a lâmpada.</pt>
    </fala>
    <!-- The choice is asked again until the player picks an option that has `sair`. -->
    <escolha repetir="sim">
      <opcao id="why">
        <texto><en>What is the light for?</en><pt>Para que serve a luz?</pt></texto>
        <fala quem="keeper">
          <en>It shows the boats where the rocks are.</en>
          <pt>Ela mostra aos barcos onde ficam as pedras.</pt>
        </fala>
      </opcao>
      <opcao id="help" sair="sim">
        <texto><en>I can climb them!</en><pt>Eu consigo subir!</pt></texto>
        <fala quem="keeper"><en>Then take my key. Hurry!</en><pt>Então leve a minha chave. Depressa!</pt></fala>
        <adicionar_inventario item="key"/>
      </opcao>
    </escolha>
  </falar>
</personagem>
