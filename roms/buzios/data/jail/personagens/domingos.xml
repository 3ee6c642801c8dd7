<personagem segmento="domingos.bars" retrato="face.domingos" x="206" y="346" escala="100" parar="300,402">
  <nome><en>Domingos</en><pt>Domingos</pt></nome>
  <condicoes><ou><variavel nome="act" valor="2"/><variavel nome="act" valor="3"/></ou></condicoes>
  <observar>
    <fala>
      <en>His fingers keep moving, as if they held a pen.</en>
      <pt>Os dedos dele não param, como se segurassem a pena.</pt>
    </fala>
  </observar>
  <pegar><fala><en>The bars are as thick as my arm.</en><pt>As grades são da grossura do meu braço.</pt></fala></pegar>
  <falar>
    <condicoes><ou><variavel nome="step" valor="visit"/><variavel nome="step" valor="sweet"/></ou></condicoes>
    <iniciar_dialogo id="no-visits"/>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="window"/></condicoes>
    <fala quem="domingos">
      <en>Luzia! They say I wrote those papers. Me! With those miserable Ts!</en>
      <pt>Luzia! Dizem que eu escrevi aqueles papéis. Eu! Com aqueles tês miseráveis!</pt>
    </fala>
    <escolha>
      <opcao id="fear">
        <texto><en>What will they do to you?</en><pt>O que vão fazer com o senhor?</pt></texto>
        <fala quem="domingos">
          <en>It is treason, child. Let us not spell it out.</en>
          <pt>É crime de traição, menina. Melhor não soletrar o resto.</pt>
        </fala>
      </opcao>
      <opcao id="help">
        <texto><en>I'll tell them it wasn't you.</en><pt>Vou dizer a eles que não foi o senhor.</pt></texto>
        <fala quem="domingos">
          <en>You are kind. But they do not believe people, only paper.</en>
          <pt>Bondade sua. Mas eles não acreditam em gente, só em papel.</pt>
        </fala>
      </opcao>
    </escolha>
    <fala quem="domingos">
      <en>If only that hand would write again, while I am in here with no pen...</en>
      <pt>Se aquela mão escrevesse de novo, enquanto estou aqui sem pena...</pt>
    </fala>
    <narrar>
      <en>Luzia comes back every day. On the sixth, there is news: more letters have appeared.</en>
      <pt>Luzia volta todo dia. No sexto, chega a notícia: apareceram novas cartas.</pt>
    </narrar>
    <fala quem="guard">
      <en>The priests nearly fainted. And the wind took one, right down to the harbour.</en>
      <pt>Os padres quase caíram para trás. E uma o vento levou, lá para o porto.</pt>
    </fala>
    <variavel nome="step" valor="letter"/>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="letter"/></condicoes>
    <fala quem="domingos"><en>The harbour, Luzia! Before it rains!</en><pt>O porto, Luzia! Antes que chova!</pt></fala>
  </falar>
  <falar>
    <condicoes><variavel nome="act" valor="2"/></condicoes>
    <fala quem="domingos">
      <en>Take it to the secretary. And use my ink if it helps. I left it by the church.</en>
      <pt>Leve ao secretário. E use a minha tinta, se ajudar. Ficou perto da igreja.</pt>
    </fala>
  </falar>
  <falar>
    <fala quem="domingos">
      <en>I am to be let out when the papers are ready. I know papers. It will be months.</en>
      <pt>Vão me soltar quando os papéis ficarem prontos. Eu conheço papel. Vai levar meses.</pt>
    </fala>
    <fala quem="domingos">
      <en>You saved my neck. I know what it cost. He is at the next window.</en>
      <pt>Você salvou o meu pescoço. Eu sei o quanto custou. Ele está na janela ao lado.</pt>
    </fala>
  </falar>
  <combinar com="sweet">
    <fala quem="domingos">
      <en>Give it to the guard. He is hungrier, and he has the keys.</en>
      <pt>Dê ao guarda. Ele tem mais fome, e tem as chaves.</pt>
    </fala>
  </combinar>
  <combinar com="letter">
    <fala quem="domingos">
      <en>The same dreadful hand! I could kiss it. To the palace!</en>
      <pt>A mesma letra medonha! Dá vontade de beijar. Ao palácio!</pt>
    </fala>
  </combinar>
  <combinar com="ink">
    <fala>
      <en>No! If he has ink in there, they will say he wrote the rest.</en>
      <pt>Não! Com tinta aí dentro, vão dizer que ele escreveu o resto.</pt>
    </fala>
  </combinar>
</personagem>
