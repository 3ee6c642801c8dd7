<personagem segmento="manuel.0 manuel.1" passo="45" retrato="face.manuel" x="330" y="455">
  <nome><en>Manuel Faustino</en><pt>Manuel Faustino</pt></nome>
  <condicoes><variavel nome="act" maximo="3"/></condicoes>
  <observar>
    <fala>
      <en>The youngest tailor. He teaches me letters when the master isn't looking. The master is careful not to look.</en>
      <pt>O alfaiate mais moço. Me ensina as letras quando o mestre não está olhando. O mestre faz questão de não olhar.</pt>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="act" valor="3"/><tem item="necklace"/></condicoes>
    <fala quem="manuel">
      <en>Oh, no. You found one. It's the lane beside the palace, then. Walk, don't run.</en>
      <pt>Ai, ai. Você arranjou um. Então é no beco ao lado do palácio. Vá andando, não corra.</pt>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="act" valor="3"/></condicoes>
    <fala quem="manuel">
      <en>I will not tell you that Bento has shells. Or that there is cord in the chest.</en>
      <pt>Não vou contar que Bento tem búzios. Nem que tem cordão no baú.</pt>
    </fala>
  </falar>
  <falar>
    <escolha repetir="sim">
      <opcao id="letter">
        <texto><en>Teach me a letter.</en><pt>Me ensine uma letra.</pt></texto>
        <fala quem="manuel">
          <en>M, for Manuel. Two hills, like the road home.</en>
          <pt>M, de Manuel. São dois morros, igual ao caminho de casa.</pt>
        </fala>
        <fala><en>Everything in this city is two hills.</en><pt>Nesta cidade tudo são dois morros.</pt></fala>
      </opcao>
      <opcao id="why">
        <texto><en>Why do you teach me?</en><pt>Por que você me ensina?</pt></texto>
        <fala quem="manuel">
          <en>My mother is enslaved, like yours. Our freedom is written on a paper. We should be able to read it.</en>
          <pt>Minha mãe é cativa, como a sua. Nossa liberdade está escrita num papel. A gente tem que saber ler.</pt>
        </fala>
      </opcao>
      <opcao id="bye" sair="sim">
        <texto><en>See you later.</en><pt>Até mais.</pt></texto>
        <fala quem="manuel"><en>Read every wall you pass!</en><pt>Leia toda parede que encontrar!</pt></fala>
      </opcao>
    </escolha>
  </falar>
  <combinar com="slip">
    <fala quem="manuel">
      <en>L and U, like Luzia. You owned half of that word already.</en>
      <pt>L e U, como em Luzia. Metade dessa palavra já era sua.</pt>
    </fala>
  </combinar>
  <combinar com="letter">
    <fala quem="manuel">
      <en>Where did you get that? Luzia, be careful who sees it.</en>
      <pt>Onde você achou isso? Luzia, cuidado com quem vai ver.</pt>
    </fala>
  </combinar>
  <combinar>
    <fala quem="manuel"><en>And what letter does that begin with?</en><pt>E isso começa com que letra?</pt></fala>
  </combinar>
</personagem>
