<personagem segmento="manuel.0 manuel.1" passo="45" retrato="face.manuel" x="352" y="512">
  <nome><en>Manuel Faustino</en><pt>Manuel Faustino</pt><ru>Мануэл Фаустину</ru></nome>
  <condicoes><variavel nome="act" maximo="3"/></condicoes>
  <observar>
    <fala>
      <en>The youngest tailor. He teaches me letters when the master isn't looking. The master is careful not to look.</en>
      <pt>O alfaiate mais moço. Me ensina as letras quando o mestre não está olhando. O mestre faz questão de não olhar.</pt>
      <ru>Самый молодой из портных. Учит меня буквам, когда мастер не смотрит. А мастер старательно не смотрит.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="act" valor="3"/><tem item="necklace"/></condicoes>
    <fala quem="manuel">
      <en>Oh, no. You found one. It's the lane beside the palace, then. Walk, don't run.</en>
      <pt>Ai, ai. Você arranjou um. Então é no beco ao lado do palácio. Vá andando, não corra.</pt>
      <ru>Ох, нет. Раздобыла. Тогда тебе в переулок возле дворца. Иди шагом, не беги.</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="act" valor="3"/></condicoes>
    <fala quem="manuel">
      <en>I will not tell you that Bento has shells. Or that there is cord in the chest.</en>
      <pt>Não vou contar que Bento tem búzios. Nem que tem cordão no baú.</pt>
      <ru>Я не скажу тебе, что ракушки есть у Бенту. И что шнурок лежит в сундуке.</ru>
    </fala>
  </falar>
  <falar>
    <escolha repetir="sim">
      <opcao id="letter">
        <texto><en>Teach me a letter.</en><pt>Me ensine uma letra.</pt><ru>Научи меня букве.</ru></texto>
        <fala quem="manuel">
          <en>M, for Manuel. Two hills, like the road home.</en>
          <pt>M, de Manuel. São dois morros, igual ao caminho de casa.</pt>
          <ru>М — Мануэл. Два холма, как по дороге домой.</ru>
        </fala>
        <fala>
          <en>Everything in this city is two hills.</en>
          <pt>Nesta cidade tudo são dois morros.</pt>
          <ru>В этом городе куда ни пойди — два холма.</ru>
        </fala>
      </opcao>
      <opcao id="why">
        <texto><en>Why do you teach me?</en><pt>Por que você me ensina?</pt><ru>Зачем ты меня учишь?</ru></texto>
        <fala quem="manuel">
          <en>My mother is enslaved, like yours. Our freedom is written on a paper. We should be able to read it.</en>
          <pt>Minha mãe é cativa, como a sua. Nossa liberdade está escrita num papel. A gente tem que saber ler.</pt>
          <ru>Моя мать невольница, как и твоя. Наша свобода записана на бумаге. Надо уметь её прочесть.</ru>
        </fala>
      </opcao>
      <opcao id="bye" sair="sim">
        <texto><en>See you later.</en><pt>Até mais.</pt><ru>До скорого.</ru></texto>
        <fala quem="manuel">
          <en>Read every wall you pass!</en>
          <pt>Leia toda parede que encontrar!</pt>
          <ru>Читай каждую стену по дороге!</ru>
        </fala>
      </opcao>
    </escolha>
  </falar>
  <combinar com="slip">
    <fala quem="manuel">
      <en>L and U, like Luzia. You owned half of that word already.</en>
      <pt>L e U, como em Luzia. Metade dessa palavra já era sua.</pt>
      <ru>Л и У, как в имени Лузия. Половина этого слова уже была твоя.</ru>
    </fala>
  </combinar>
  <combinar com="letter">
    <fala quem="manuel">
      <en>Where did you get that? Luzia, be careful who sees it.</en>
      <pt>Onde você achou isso? Luzia, cuidado com quem vai ver.</pt>
      <ru>Где ты это взяла? Лузия, смотри, кому показываешь.</ru>
    </fala>
  </combinar>
  <combinar>
    <fala quem="manuel">
      <en>And what letter does that begin with?</en>
      <pt>E isso começa com que letra?</pt>
      <ru>А это с какой буквы начинается?</ru>
    </fala>
  </combinar>
</personagem>
