<personagem segmento="teacher" retrato="face.teacher" x="610" y="450" espelhar="sim">
  <nome><en>Teacher</en><pt>Professora</pt><ru>Учительница</ru></nome>
  <observar>
    <fala>
      <en>My history teacher. She does all the voices.</en>
      <pt>Minha professora de História. Ela faz a voz de todo mundo.</pt>
      <ru>Моя учительница истории. Она рассказывает на разные голоса.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes>
      <variavel nome="read-lucas"/>
      <variavel nome="read-luis"/>
      <variavel nome="read-joao"/>
      <variavel nome="read-manuel"/>
    </condicoes>
    <fala><en>Where is Luzia's statue?</en><pt>E cadê a estátua da Luzia?</pt><ru>А где памятник Лузии?</ru></fala>
    <fala quem="teacher">
      <en>I made her up. Rosa and Bento too, the guard, the secretary, and every word that anyone said.</en>
      <pt>A Luzia eu inventei. Rosa e Bento também, o guarda, o secretário e todas as falas.</pt>
      <ru>Её я выдумала. И Розу, и Бенту, и стражника, и секретаря, и каждое сказанное слово.</ru>
    </fala>
    <fala quem="teacher">
      <en>The papers were real. So were Domingos, Pires, the handwriting, the betrayal, and these four.</en>
      <pt>Os papéis existiram. Domingos, Pires, a comparação das letras, a traição e estes quatro também.</pt>
      <ru>А листки были. И Домингус, и Пирес, и сличение почерков, и предательство, и эти четверо.</ru>
    </fala>
    <fala>
      <en>So who found Luís's handwriting?</en>
      <pt>Então quem descobriu a letra de Luís?</pt>
      <ru>Кто же тогда узнал почерк Луиса?</ru>
    </fala>
    <fala quem="teacher">
      <en>The governor's own men, in old petitions. No child was to blame. And the warning on the rock is only my wish.</en>
      <pt>Os homens do governador, em petições antigas. Nenhuma criança teve culpa. E o aviso na pedra é só vontade minha.</pt>
      <ru>Люди губернатора, по старым прошениям. Ни один ребёнок не виноват. А слово на камне — только моя мечта.</ru>
    </fala>
    <fala quem="teacher">
      <en>But there were girls like Luzia, and mothers like Rosa. Hardly anyone wrote them down.</en>
      <pt>Mas existiram meninas como Luzia e mães como Rosa. Quase ninguém escreveu sobre elas.</pt>
      <ru>Но были девочки, как Лузия, и матери, как Роза. Только о них почти никто не написал.</ru>
    </fala>
    <escolha repetir="sim">
      <opcao id="won">
        <texto>
          <en>Did they ever get what they wanted?</en>
          <pt>Um dia conseguiram o que queriam?</pt>
          <ru>Сбылось ли то, чего они хотели?</ru>
        </texto>
        <fala quem="teacher">
          <en>Independence came in 1822, and to Bahia in 1823. Slavery lasted until 1888. The republic came a year later.</en>
          <pt>A independência veio em 1822, e na Bahia em 1823. A escravidão durou até 1888. A república veio no ano seguinte.</pt>
          <ru>Независимость пришла в 1822 году, а в Баию — в 1823-м. Рабство держалось до 1888 года. Ещё через год появилась республика.</ru>
        </fala>
        <fala>
          <en>1888! Rosa couldn't wait that long. And everyone being equal?</en>
          <pt>1888! Rosa não podia esperar tanto. E todo mundo ser igual?</pt>
          <ru>До 1888-го! Роза не могла столько ждать. А чтобы все были равны?</ru>
        </fala>
        <fala quem="teacher"><en>What do you think?</en><pt>O que você acha?</pt><ru>А ты как думаешь?</ru></fala>
        <fala>
          <en>I think it's not finished.</en>
          <pt>Acho que ainda não terminou.</pt>
          <ru>Я думаю, это ещё не закончено.</ru>
        </fala>
      </opcao>
      <opcao id="shell">
        <texto><en>Was the shell real?</en><pt>O búzio era de verdade?</pt><ru>А ракушка была на самом деле?</ru></texto>
        <fala quem="teacher">
          <en>People have always told it so, and it gave the revolt its name: the Revolt of the Búzios.</en>
          <pt>É o que o povo conta, de boca em boca. Daí o nome: Revolta dos Búzios.</pt>
          <ru>Так всегда рассказывали в народе. Каури у нас зовут «бузиус», отсюда и название: восстание Бузиус.</ru>
        </fala>
      </opcao>
      <opcao id="why">
        <texto><en>Why only these four?</en><pt>Por que só estes quatro?</pt><ru>Почему только эти четверо?</ru></texto>
        <fala quem="teacher">
          <en>Dozens were arrested. Some were flogged or sent away. But the four who died were all poor, and none was white.</en>
          <pt>Dezenas foram presos. Houve açoite e degredo. Mas os quatro que morreram eram pobres, e nenhum era branco.</pt>
          <ru>Арестовали десятки людей. Кого-то высекли, кого-то сослали. Но все четверо казнённых были бедны, и ни один не был белым.</ru>
        </fala>
      </opcao>
      <opcao id="names" sair="sim"><texto>
        <en>I want to say their names.</en>
        <pt>Quero dizer os nomes deles.</pt>
        <ru>Я хочу назвать их имена.</ru>
      </texto></opcao>
    </escolha>
    <fala quem="teacher">
      <en>In 2011 their names were put in Brazil's Book of National Heroes. Its pages are made of steel.</en>
      <pt>Em 2011, os nomes deles entraram no Livro dos Heróis da Pátria. As páginas são de aço.</pt>
      <ru>В 2011 году их имена внесли в Книгу национальных героев Бразилии. Страницы у неё стальные.</ru>
    </fala>
    <fala>
      <en>Lucas Dantas. Luís Gonzaga. João de Deus. Manuel Faustino.</en>
      <pt>Lucas Dantas. Luís Gonzaga. João de Deus. Manuel Faustino.</pt>
      <ru>Лукас Дантас. Луис Гонзага. Жуан де Деус. Мануэл Фаустину.</ru>
    </fala>
    <fala>
      <en>And Rosa. I know you made her up. And Rosa.</en>
      <pt>E Rosa. Eu sei que a senhora inventou. E Rosa.</pt>
      <ru>И Роза. Я знаю, что вы её выдумали. И Роза.</ru>
    </fala>
    <som id="win"/>
    <fim/>
  </falar>
  <falar>
    <fala quem="teacher">
      <en>All four first. Then ask me anything.</en>
      <pt>Primeiro os quatro. Depois pergunte o que quiser.</pt>
      <ru>Сначала все четверо. А потом спрашивай о чём хочешь.</ru>
    </fala>
  </falar>
</personagem>
