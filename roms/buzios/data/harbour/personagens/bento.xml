<personagem segmento="bento.0 bento.1" passo="50" retrato="face.bento" x="890" y="450" espelhar="sim">
  <nome><en>Bento</en><pt>Bento</pt><ru>Бенту</ru></nome>
  <observar>
    <fala>
      <en>Old Bento, the boatman. It took him thirty years to buy himself, and two more to buy the boat.</en>
      <pt>O velho Bento, barqueiro. Levou trinta anos para comprar a si mesmo, e mais dois para comprar o barco.</pt>
      <ru>Старый Бенту, лодочник. Тридцать лет копил, чтобы выкупить себя, и ещё два года — на лодку.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="step" valor="letter"/><nao><tem item="hook"/></nao></condicoes>
    <fala>
      <en>Bento, may I borrow your hook?</en>
      <pt>Seu Bento, me empresta o gancho?</pt>
      <ru>Дедушка Бенту, одолжите багор!</ru>
    </fala>
    <fala quem="bento">
      <en>It costs one riddle. What speaks with no mouth, and travels with no feet?</en>
      <pt>Custa uma adivinha. O que é, o que é: fala sem ter boca e anda sem ter pé?</pt>
      <ru>Цена ему — одна загадка. Без языка, а говорит, без ног, а ходит. Что это?</ru>
    </fala>
    <escolha repetir="sim">
      <opcao id="fish">
        <texto><en>A fish.</en><pt>O peixe.</pt><ru>Рыба.</ru></texto>
        <fala quem="bento">
          <en>Forty years I've waited for one to say something.</en>
          <pt>Faz quarenta anos que espero um dizer alguma coisa.</pt>
          <ru>Сорок лет жду, чтобы хоть одна что-нибудь сказала.</ru>
        </fala>
      </opcao>
      <opcao id="governor">
        <texto><en>The governor.</en><pt>O governador.</pt><ru>Губернатор.</ru></texto>
        <fala quem="bento">
          <en>Ha! He is carried, true. But what a mouth!</en>
          <pt>Rá! Anda carregado, é verdade. Mas boca ele tem!</pt>
          <ru>Ха! Его и правда носят. Зато язык какой!</ru>
        </fala>
      </opcao>
      <opcao id="letter" sair="sim">
        <texto><en>A letter.</en><pt>A carta.</pt><ru>Письмо.</ru></texto>
        <fala quem="bento">
          <en>That's it. Mind where it takes you.</en>
          <pt>Isso. Só cuidado com o lugar aonde ela leva.</pt>
          <ru>Верно. Только смотри, куда оно тебя заведёт.</ru>
        </fala>
        <adicionar_inventario item="hook"/>
      </opcao>
    </escolha>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="letter"/></condicoes>
    <fala quem="bento"><en>Pointed end up, child.</en><pt>A ponta para cima, menina.</pt><ru>Крюком вверх, дочка.</ru></fala>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="sign"/><nao><tem item="shell"/><tem item="necklace"/></nao></condicoes>
    <fala>
      <en>Bento, I need a cowrie.</en>
      <pt>Seu Bento, preciso de um búzio.</pt>
      <ru>Дедушка Бенту, мне нужна ракушка каури.</ru>
    </fala>
    <fala quem="bento">
      <en>So do a lot of people, lately. Where I was born, these were money. I was sold for some sacks of them.</en>
      <pt>Muita gente anda precisando. Na minha terra, isto era dinheiro. Fui vendido por uns sacos deles.</pt>
      <ru>Что-то многим они стали нужны. Там, где я родился, это были деньги. Меня продали за несколько мешков таких.</ru>
    </fala>
    <escolha>
      <opcao id="why">
        <texto><en>Then why do you keep them?</en><pt>Então por que o senhor guarda?</pt><ru>Зачем же вы их храните?</ru></texto>
        <fala quem="bento">
          <en>It was not the shell that sold me.</en>
          <pt>Não foi o búzio que me vendeu.</pt>
          <ru>Не ракушка меня продала.</ru>
        </fala>
      </opcao>
      <opcao id="sorry">
        <texto>
          <en>I'm sorry. I shouldn't have asked.</en>
          <pt>Desculpe. Eu não devia ter pedido.</pt>
          <ru>Простите. Не надо было спрашивать.</ru>
        </texto>
        <fala quem="bento">
          <en>Ask. What nobody asks about gets forgotten.</en>
          <pt>Peça, sim. E pergunte. O que ninguém pergunta acaba esquecido.</pt>
          <ru>Спрашивай. О чём не спрашивают, то забывается.</ru>
        </fala>
      </opcao>
    </escolha>
    <fala quem="bento">
      <en>Take it. I'd like to see one buy something better.</en>
      <pt>Leve. Quero ver um deles comprar coisa melhor.</pt>
      <ru>Бери. Хочу увидеть, как на неё купят что-нибудь получше.</ru>
    </fala>
    <adicionar_inventario item="shell"/>
  </falar>
  <falar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala quem="bento">
      <en>I did not take the boat out today. The tide goes out, Luzia. I never saw it stay out.</en>
      <pt>Hoje não saí com o barco. A maré baixa, Luzia. Mas nunca vi ela não voltar.</pt>
      <ru>Сегодня я не выходил в море. Вода уходит с отливом, Лузия. Но я ни разу не видел, чтобы она не вернулась.</ru>
    </fala>
  </falar>
  <falar>
    <escolha repetir="sim">
      <opcao id="news">
        <texto><en>What news from the sea?</en><pt>Que notícia vem do mar?</pt><ru>Какие вести с моря?</ru></texto>
        <fala quem="bento">
          <en>In France they have no king now. In Saint-Domingue the enslaved rose up, and are free.</en>
          <pt>Na França não tem mais rei. Em São Domingos os cativos se levantaram e estão livres.</pt>
          <ru>Во Франции больше нет короля. А в Сан-Доминго невольники восстали и теперь свободны.</ru>
        </fala>
        <fala quem="bento">
          <en>They search the ships for books. Nobody searches a sailor's mouth.</en>
          <pt>Revistam os navios atrás de livro. Boca de marinheiro ninguém revista.</pt>
          <ru>На кораблях всё ищут книги. А матросу в рот никто не заглянет.</ru>
        </fala>
      </opcao>
      <opcao id="home">
        <texto><en>Where did you come from?</en><pt>De onde o senhor veio?</pt><ru>Откуда вы родом?</ru></texto>
        <fala quem="bento">
          <en>From over there, where the sun comes up. I had another name. I say it every morning, to keep it working.</en>
          <pt>De lá, de onde o sol nasce. Eu tinha outro nome. Digo toda manhã, para não enferrujar.</pt>
          <ru>Вон оттуда, где встаёт солнце. У меня было другое имя. Я повторяю его каждое утро, чтобы не заржавело.</ru>
        </fala>
      </opcao>
      <opcao id="bye" sair="sim"><texto><en>Good fishing!</en><pt>Boa pescaria!</pt><ru>Хорошего улова!</ru></texto></opcao>
    </escolha>
  </falar>
  <combinar com="names">
    <fala quem="bento">
      <en>I can't read it. But I can count to four. Take it to your mother.</en>
      <pt>Ler eu não sei. Mas sei contar até quatro. Leve para a sua mãe.</pt>
      <ru>Читать я не умею. А до четырёх сосчитаю. Отнеси это матери.</ru>
    </fala>
  </combinar>
  <combinar com="necklace">
    <fala quem="bento">
      <en>It suits you. Keep it out of the guard's sight.</en>
      <pt>Ficou bem. Só não deixe o guarda ver.</pt>
      <ru>Тебе идёт. Только стражнику не показывай.</ru>
    </fala>
  </combinar>
  <combinar><fala quem="bento">
    <en>No fish would bite on that.</en>
    <pt>Com isso aí peixe nenhum morde.</pt>
    <ru>На такое ни одна рыба не клюнет.</ru>
  </fala></combinar>
</personagem>
