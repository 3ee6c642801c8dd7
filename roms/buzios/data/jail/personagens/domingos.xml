<personagem segmento="domingos.bars" retrato="face.domingos" x="206" y="346" escala="100" parar="300,402">
  <nome><en>Domingos</en><pt>Domingos</pt><ru>Домингус</ru></nome>
  <condicoes><ou><variavel nome="act" valor="2"/><variavel nome="act" valor="3"/></ou></condicoes>
  <observar>
    <fala>
      <en>His fingers keep moving, as if they held a pen.</en>
      <pt>Os dedos dele não param, como se segurassem a pena.</pt>
      <ru>Пальцы у него всё шевелятся, будто держат перо.</ru>
    </fala>
  </observar>
  <pegar><fala>
    <en>The bars are as thick as my arm.</en>
    <pt>As grades são da grossura do meu braço.</pt>
    <ru>Прутья толщиной с мою руку.</ru>
  </fala></pegar>
  <falar>
    <condicoes><ou><variavel nome="step" valor="visit"/><variavel nome="step" valor="sweet"/></ou></condicoes>
    <iniciar_dialogo id="no-visits"/>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="window"/></condicoes>
    <fala quem="domingos">
      <en>Luzia! They say I wrote those papers. Me! With those miserable Ts!</en>
      <pt>Luzia! Dizem que eu escrevi aqueles papéis. Eu! Com aqueles tês miseráveis!</pt>
      <ru>Лузия! Говорят, эти листки написал я. Я! С такими-то жалкими «т»!</ru>
    </fala>
    <escolha>
      <opcao id="fear">
        <texto><en>What will they do to you?</en><pt>O que vão fazer com o senhor?</pt><ru>Что с вами сделают?</ru></texto>
        <fala quem="domingos">
          <en>It is treason, child. Let us not spell it out.</en>
          <pt>É crime de traição, menina. Melhor não soletrar o resto.</pt>
          <ru>Это измена, дитя моё. Не будем дочитывать до точки.</ru>
        </fala>
      </opcao>
      <opcao id="help">
        <texto>
          <en>I'll tell them it wasn't you.</en>
          <pt>Vou dizer a eles que não foi o senhor.</pt>
          <ru>Я скажу им, что это не вы.</ru>
        </texto>
        <fala quem="domingos">
          <en>You are kind. But they do not believe people, only paper.</en>
          <pt>Bondade sua. Mas eles não acreditam em gente, só em papel.</pt>
          <ru>Ты добрая. Но они верят не людям, а только бумаге.</ru>
        </fala>
      </opcao>
    </escolha>
    <fala quem="domingos">
      <en>If only that hand would write again, while I am in here with no pen...</en>
      <pt>Se aquela mão escrevesse de novo, enquanto estou aqui sem pena...</pt>
      <ru>Вот если бы та рука написала снова, пока я сижу здесь без пера...</ru>
    </fala>
    <narrar>
      <en>Luzia comes back every day. On the sixth, there is news: more letters have appeared.</en>
      <pt>Luzia volta todo dia. No sexto, chega a notícia: apareceram novas cartas.</pt>
      <ru>Лузия приходит каждый день. На шестой разносится весть: появились новые письма.</ru>
    </narrar>
    <fala quem="guard">
      <en>The priests nearly fainted. And the wind took one, right down to the harbour.</en>
      <pt>Os padres quase caíram para trás. E uma o vento levou, lá para o porto.</pt>
      <ru>Священники чуть в обморок не попадали. А одно письмо ветер унёс прямо в гавань.</ru>
    </fala>
    <variavel nome="step" valor="letter"/>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="letter"/></condicoes>
    <fala quem="domingos">
      <en>The harbour, Luzia! Before it rains!</en>
      <pt>O porto, Luzia! Antes que chova!</pt>
      <ru>В гавань, Лузия! Пока нет дождя!</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="act" valor="2"/></condicoes>
    <fala quem="domingos">
      <en>Take it to the secretary. And use my ink if it helps. I left it by the church.</en>
      <pt>Leve ao secretário. E use a minha tinta, se ajudar. Ficou perto da igreja.</pt>
      <ru>Отнеси его секретарю. И возьми мои чернила, если пригодятся. Они остались у церкви.</ru>
    </fala>
  </falar>
  <falar>
    <fala quem="domingos">
      <en>I am to be let out when the papers are ready. I know papers. It will be months.</en>
      <pt>Vão me soltar quando os papéis ficarem prontos. Eu conheço papel. Vai levar meses.</pt>
      <ru>Меня выпустят, как только будут готовы бумаги. Я бумаги знаю. Это на месяцы.</ru>
    </fala>
    <fala quem="domingos">
      <en>You saved my neck. I know what it cost. He is at the next window.</en>
      <pt>Você salvou o meu pescoço. Eu sei o quanto custou. Ele está na janela ao lado.</pt>
      <ru>Ты спасла мне жизнь. Я знаю, какой ценой. Он за соседним окном.</ru>
    </fala>
  </falar>
  <combinar com="sweet">
    <fala quem="domingos">
      <en>Give it to the guard. He is hungrier, and he has the keys.</en>
      <pt>Dê ao guarda. Ele tem mais fome, e tem as chaves.</pt>
      <ru>Отдай стражнику. Он голоднее, и ключи у него.</ru>
    </fala>
  </combinar>
  <combinar com="letter">
    <fala quem="domingos">
      <en>The same dreadful hand! I could kiss it. To the palace!</en>
      <pt>A mesma letra medonha! Dá vontade de beijar. Ao palácio!</pt>
      <ru>Тот самый ужасный почерк! Так бы и расцеловал. Во дворец!</ru>
    </fala>
  </combinar>
  <combinar com="ink">
    <fala>
      <en>No! If he has ink in there, they will say he wrote the rest.</en>
      <pt>Não! Com tinta aí dentro, vão dizer que ele escreveu o resto.</pt>
      <ru>Нет! Найдут у него чернила — скажут, что и остальное написал он.</ru>
    </fala>
  </combinar>
</personagem>
