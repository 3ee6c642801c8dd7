<personagem segmento="domingos.0 domingos.1" passo="35" retrato="face.domingos" x="400" y="405">
  <nome><en>Domingos</en><pt>Domingos</pt><ru>Домингус</ru></nome>
  <condicoes><ou><variavel nome="act" valor="1"/><variavel nome="step" valor="names"/></ou></condicoes>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>Free again, and much thinner.</en>
      <pt>Solto de novo, e bem mais magro.</pt>
      <ru>Снова на свободе, только сильно исхудал.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>Domingos the scribe. He writes for people who can't, and corrects how they talk for free.</en>
      <pt>Domingos, o escrevente. Escreve para quem não sabe, e corrige a fala dos outros de graça.</pt>
      <ru>Писарь Домингус. Пишет за тех, кто не умеет, а речь им поправляет бесплатно.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala quem="domingos">
      <en>I am free, and he is dead. I have looked for a word for that, and there is none.</en>
      <pt>Eu estou solto, e ele está morto. Procurei uma palavra para isso, e não existe.</pt>
      <ru>Я на свободе, а он мёртв. Я искал для этого слово. Такого слова нет.</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="read"/></condicoes>
    <fala>
      <en>Senhor Domingos, what does the paper say?</en>
      <pt>Seu Domingos, o que diz o papel?</pt>
      <ru>Сеньор Домингус, что написано в листке?</ru>
    </fala>
    <fala quem="domingos">
      <en>Reading is my trade, young lady. One coin, with a written word thrown in.</en>
      <pt>Ler é o meu ofício, senhorita. Uma moeda, e vai uma palavra escrita de brinde.</pt>
      <ru>Чтение — моё ремесло, барышня. Одна монета, и в придачу напишу любое слово.</ru>
    </fala>
    <escolha>
      <opcao id="pay">
        <texto><en>Here is my coin.</en><pt>Tome a minha moeda.</pt><ru>Вот моя монета.</ru></texto>
        <iniciar_dialogo id="reading"/>
      </opcao>
      <opcao id="wait">
        <texto><en>Let me think.</en><pt>Deixe eu pensar.</pt><ru>Мне надо подумать.</ru></texto>
        <fala quem="domingos">
          <en>Thinking is free. So far.</en>
          <pt>Pensar é de graça. Por enquanto.</pt>
          <ru>Думать можно бесплатно. Пока что.</ru>
        </fala>
      </opcao>
    </escolha>
  </falar>
  <falar>
    <fala quem="domingos">
      <en>I read you nothing, and you were never here. Good day.</en>
      <pt>Eu não li nada, e a senhorita nunca esteve aqui. Bom dia.</pt>
      <ru>Я ничего не читал, а тебя здесь не было. Всего доброго.</ru>
    </fala>
  </falar>
  <combinar com="coin"><iniciar_dialogo id="reading"/></combinar>
  <combinar com="names">
    <fala quem="domingos">
      <en>Not one mistake. Forgive me. It is the dust.</en>
      <pt>Nenhum erro. Perdoe. É a poeira.</pt>
      <ru>Ни единой ошибки. Прости. Это от пыли.</ru>
    </fala>
  </combinar>
  <combinar><fala quem="domingos">
    <en>I accept coins and compliments.</en>
    <pt>Aceito moedas e elogios.</pt>
    <ru>Я принимаю монеты и комплименты.</ru>
  </fala></combinar>
  <dialogo id="reading">
    <remover_inventario item="coin"/>
    <fala quem="domingos">
      <en>What a dreadful hand. Let me see... Oh. Oh, my. Come closer.</en>
      <pt>Que letra medonha. Vejamos... Ih. Minha nossa. Chegue mais perto.</pt>
      <ru>Какой ужасный почерк. Посмотрим... Ох. Ох, батюшки. Подойди поближе.</ru>
    </fala>
    <fala quem="domingos">
      <en>In short: no more queen. A republic, an open port, better pay for soldiers.</en>
      <pt>Em resumo: chega de rainha. República, porto aberto, soldo melhor para a tropa.</pt>
      <ru>Если коротко: долой королеву. Республика, открытый порт, прибавка солдатам.</ru>
    </fala>
    <fala quem="domingos">
      <en>And that we shall all be equal, black, brown and white.</en>
      <pt>E que seremos todos iguais: pretos, pardos e brancos.</pt>
      <ru>И ещё: все мы будем равны — чёрные, смуглые и белые.</ru>
    </fala>
    <fala><en>All?</en><pt>Todos?</pt><ru>Все?</ru></fala>
    <fala quem="domingos">
      <en>Lower your voice. Now, which word shall I write for you?</en>
      <pt>Fale baixo. Agora, que palavra quer que eu escreva?</pt>
      <ru>Тише. Ну, какое слово тебе написать?</ru>
    </fala>
    <escolha repetir="sim">
      <opcao id="liberty">
        <texto><en>Liberty!</en><pt>Liberdade!</pt><ru>Свобода!</ru></texto>
        <fala quem="domingos">
          <en>Today? In my own handwriting? Choose another.</en>
          <pt>Hoje? Com a minha letra? Escolha outra.</pt>
          <ru>Сегодня? Моим собственным почерком? Выбери другое.</ru>
        </fala>
      </opcao>
      <opcao id="luzia">
        <texto><en>My name.</en><pt>O meu nome.</pt><ru>Моё имя.</ru></texto>
        <fala quem="domingos">
          <en>Manuel tells me you have that one. Never pay for what is yours.</en>
          <pt>Manuel me disse que esse você já sabe. Nunca pague pelo que é seu.</pt>
          <ru>Мануэл говорит, его ты уже знаешь. Никогда не плати за то, что и так твоё.</ru>
        </fala>
      </opcao>
      <opcao id="luis" sair="sim"><texto>
        <en>Luís, who gave me the coin.</en>
        <pt>Luís, que me deu a moeda.</pt>
        <ru>Луис. Это он дал мне монету.</ru>
      </texto></opcao>
    </escolha>
    <adicionar_inventario item="slip"/>
    <fala quem="domingos">
      <en>L, U, I, S. Look at it every day, and you will know it anywhere.</en>
      <pt>L, U, I, S. Olhe para ela todo dia, e vai reconhecê-la em qualquer lugar.</pt>
      <ru>Л, У, И, С. Смотри на него каждый день, и узнаешь где угодно.</ru>
    </fala>
    <variavel nome="step" valor="tell"/>
  </dialogo>
</personagem>
