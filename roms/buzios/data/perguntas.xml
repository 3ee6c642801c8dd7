<!-- Each can be answered from the shortest way through the story. -->
<perguntas>
  <pergunta>
    <texto>
      <en>What did the papers of 12 August 1798 call for?</en>
      <pt>O que pediam os papéis de 12 de agosto de 1798?</pt>
      <ru>Чего требовали листки 12 августа 1798 года?</ru>
    </texto>
    <resposta>
      <en>A new queen for Portugal</en>
      <pt>Uma nova rainha para Portugal</pt>
      <ru>Новой королевы для Португалии</ru>
    </resposta>
    <resposta certa="sim">
      <en>A republic, an open port and equality</en>
      <pt>República, porto aberto e igualdade</pt>
      <ru>Республики, открытого порта и равенства</ru>
    </resposta>
    <resposta><en>A war against France</en><pt>Uma guerra contra a França</pt><ru>Войны с Францией</ru></resposta>
    <explicacao>
      <en>They called for an end to Portuguese rule, better pay for soldiers, and equality whatever the colour of one's skin.</en>
      <pt>Pediam o fim do domínio português, soldo melhor para a tropa e igualdade, qualquer que fosse a cor da pele.</pt>
      <ru>Листки требовали покончить с властью Португалии, прибавить жалованье солдатам и уравнять людей с любым цветом кожи.</ru>
    </explicacao>
  </pergunta>
  <pergunta>
    <texto>
      <en>How did the governor look for the writer of the papers?</en>
      <pt>Como o governador procurou o autor dos papéis?</pt>
      <ru>Как губернатор искал автора листков?</ru>
    </texto>
    <resposta certa="sim">
      <en>He had handwriting compared</en>
      <pt>Mandou comparar letras</pt>
      <ru>Велел сличать почерки</ru>
    </resposta>
    <resposta><en>He searched the ships</en><pt>Revistou os navios</pt><ru>Обыскивал корабли</ru></resposta>
    <resposta><en>He asked the Queen</en><pt>Perguntou à rainha</pt><ru>Спросил у королевы</ru></resposta>
    <explicacao>
      <en>The scribe Domingos was arrested first. More letters appeared all the same, and then Luís Gonzaga was arrested.</en>
      <pt>O escrevente Domingos foi preso primeiro. Mesmo assim apareceram novas cartas, e então Luís Gonzaga foi preso.</pt>
      <ru>Сначала арестовали писаря Домингуса. Но письма появились снова, и тогда арестовали Луиса Гонзагу.</ru>
    </explicacao>
  </pergunta>
  <pergunta>
    <texto>
      <en>Why does Rosa wonder if there is room for her in the word "all"?</en>
      <pt>Por que Rosa se pergunta se cabe na palavra "todos"?</pt>
      <ru>Почему Роза сомневается, что в слове «все» найдётся место для неё?</ru>
    </texto>
    <resposta>
      <en>She is too old to fight</en>
      <pt>Ela é velha demais para lutar</pt>
      <ru>Она слишком стара, чтобы сражаться</ru>
    </resposta>
    <resposta>
      <en>She wants to leave Salvador</en>
      <pt>Ela quer ir embora de Salvador</pt>
      <ru>Она хочет уехать из Салвадора</ru>
    </resposta>
    <resposta certa="sim">
      <en>She is enslaved, and might be left so</en>
      <pt>Ela é escravizada, e podia continuar sendo</pt>
      <ru>Она рабыня и может остаться рабыней</ru>
    </resposta>
    <explicacao>
      <en>Some of the plotters wanted slavery ended, but not all of them. It lasted in Brazil until 1888.</en>
      <pt>Alguns conspiradores queriam o fim da escravidão, mas não todos. No Brasil, ela durou até 1888.</pt>
      <ru>Одни заговорщики хотели отменить рабство, другие — нет. В Бразилии оно продержалось до 1888 года.</ru>
    </explicacao>
  </pergunta>
  <pergunta>
    <texto>
      <en>Why did the revolt never begin?</en>
      <pt>Por que a revolta não chegou a começar?</pt>
      <ru>Почему восстание так и не началось?</ru>
    </texto>
    <resposta>
      <en>It lost a battle at the harbour</en>
      <pt>Perdeu uma batalha no porto</pt>
      <ru>Заговорщики проиграли бой в гавани</ru>
    </resposta>
    <resposta certa="sim">
      <en>Informers betrayed it</en>
      <pt>Foi denunciada por delatores</pt>
      <ru>Его выдали доносчики</ru>
    </resposta>
    <resposta>
      <en>The Queen gave what was asked</en>
      <pt>A rainha atendeu aos pedidos</pt>
      <ru>Королева выполнила все требования</ru>
    </resposta>
    <explicacao>
      <en>The meeting by the Dique on 25 August was betrayed. Dozens were arrested, though no shot had been fired.</en>
      <pt>O encontro de 25 de agosto no Dique foi delatado. Dezenas foram presos, sem que se desse um só tiro.</pt>
      <ru>О встрече 25 августа у пруда Дики донесли властям. Десятки людей арестовали, хотя не прозвучало ни одного выстрела.</ru>
    </explicacao>
  </pergunta>
  <pergunta>
    <texto>
      <en>Who was hanged on 8 November 1799?</en>
      <pt>Quem foi enforcado em 8 de novembro de 1799?</pt>
      <ru>Кого казнили 8 ноября 1799 года?</ru>
    </texto>
    <resposta>
      <en>The rich men who lent the books</en>
      <pt>Os ricos que emprestavam os livros</pt>
      <ru>Богачей, которые одалживали книги</ru>
    </resposta>
    <resposta><en>Everyone who was arrested</en><pt>Todos os que foram presos</pt><ru>Всех арестованных</ru></resposta>
    <resposta certa="sim">
      <en>Two soldiers and two tailors</en>
      <pt>Dois soldados e dois alfaiates</pt>
      <ru>Двух солдат и двух портных</ru>
    </resposta>
    <explicacao>
      <en>Lucas Dantas, Luís Gonzaga, João de Deus and Manuel Faustino. All four were poor, and none was white.</en>
      <pt>Lucas Dantas, Luís Gonzaga, João de Deus e Manuel Faustino. Os quatro eram pobres, e nenhum era branco.</pt>
      <ru>Лукаса Дантаса, Луиса Гонзагу, Жуана де Деуса и Мануэла Фаустину. Все четверо были бедны, и ни один не был белым.</ru>
    </explicacao>
  </pergunta>
  <pergunta>
    <texto>
      <en>Why is it called the Revolt of the Búzios?</en>
      <pt>Por que se chama Revolta dos Búzios?</pt>
      <ru>Почему восстание называют «Бузиус»?</ru>
    </texto>
    <resposta certa="sim">
      <en>A shell is said to have been their secret sign</en>
      <pt>Conta-se que o búzio era o sinal secreto deles</pt>
      <ru>По преданию, ракушка была их тайным знаком</ru>
    </resposta>
    <resposta>
      <en>Búzios was the name of their leader</en>
      <pt>Búzios era o nome do líder</pt>
      <ru>Так звали их предводителя</ru>
    </resposta>
    <resposta>
      <en>It was against a tax on shells</en>
      <pt>Era contra um imposto sobre conchas</pt>
      <ru>Оно было против налога на ракушки</ru>
    </resposta>
    <explicacao>
      <en>A búzio is a cowrie shell. That they knew each other by one is oral tradition: it was passed on by word of mouth.</en>
      <pt>Que eles se reconheciam por um búzio é tradição oral: a história passou de boca em boca.</pt>
      <ru>«Бузиус» — это ракушки каури. О том, что заговорщики узнавали по ним друг друга, рассказывали из уст в уста.</ru>
    </explicacao>
  </pergunta>
  <pergunta>
    <texto>
      <en>Which of these people is invented?</en>
      <pt>Qual destas pessoas é inventada?</pt>
      <ru>Кто из этих людей вымышлен?</ru>
    </texto>
    <resposta><en>Domingos, the scribe</en><pt>Domingos, o escrevente</pt><ru>Писарь Домингус</ru></resposta>
    <resposta certa="sim"><en>Luzia, the errand girl</en><pt>Luzia, a menina de recados</pt><ru>Девочка Лузия</ru></resposta>
    <resposta><en>Luiz Pires, the goldsmith</en><pt>Luiz Pires, o ourives</pt><ru>Ювелир Луис Пирес</ru></resposta>
    <resposta><en>Lucas Dantas, the soldier</en><pt>Lucas Dantas, o soldado</pt><ru>Солдат Лукас Дантас</ru></resposta>
    <explicacao>
      <en>Luzia, Rosa and Bento are invented. There were many people like them, but hardly anyone wrote about them.</en>
      <pt>Luzia, Rosa e Bento são inventados. Existiu muita gente como eles, mas quase ninguém escreveu sobre essas pessoas.</pt>
      <ru>Лузия, Роза и Бенту вымышлены. Таких людей было много, но о них почти никто не писал.</ru>
    </explicacao>
  </pergunta>
</perguntas>
