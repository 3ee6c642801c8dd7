<personagem segmento="teacher" retrato="face.teacher" x="610" y="450" espelhar="sim">
  <nome><en>Teacher</en><pt>Professora</pt></nome>
  <observar>
    <fala>
      <en>My history teacher. She does all the voices.</en>
      <pt>Minha professora de História. Ela faz a voz de todo mundo.</pt>
    </fala>
  </observar>
  <falar>
    <condicoes>
      <variavel nome="read-lucas"/>
      <variavel nome="read-luis"/>
      <variavel nome="read-joao"/>
      <variavel nome="read-manuel"/>
    </condicoes>
    <fala><en>Where is Luzia's statue?</en><pt>E cadê a estátua da Luzia?</pt></fala>
    <fala quem="teacher">
      <en>I made her up. Rosa and Bento too, the guard, the secretary, and every word that anyone said.</en>
      <pt>A Luzia eu inventei. Rosa e Bento também, o guarda, o secretário e todas as falas.</pt>
    </fala>
    <fala quem="teacher">
      <en>The papers were real. So were Domingos, Pires, the handwriting, the betrayal, and these four.</en>
      <pt>Os papéis existiram. Domingos, Pires, a comparação das letras, a traição e estes quatro também.</pt>
    </fala>
    <fala><en>So who found Luís's handwriting?</en><pt>Então quem descobriu a letra de Luís?</pt></fala>
    <fala quem="teacher">
      <en>The governor's own men, in old petitions. No child was to blame. And the warning on the rock is only my wish.</en>
      <pt>Os homens do governador, em petições antigas. Nenhuma criança teve culpa. E o aviso na pedra é só vontade minha.</pt>
    </fala>
    <fala quem="teacher">
      <en>But there were girls like Luzia, and mothers like Rosa. Hardly anyone wrote them down.</en>
      <pt>Mas existiram meninas como Luzia e mães como Rosa. Quase ninguém escreveu sobre elas.</pt>
    </fala>
    <escolha repetir="sim">
      <opcao id="won">
        <texto><en>Did they ever get what they wanted?</en><pt>Um dia conseguiram o que queriam?</pt></texto>
        <fala quem="teacher">
          <en>Independence came in 1822, and to Bahia in 1823. Slavery lasted until 1888. The republic came a year later.</en>
          <pt>A independência veio em 1822, e na Bahia em 1823. A escravidão durou até 1888. A república veio no ano seguinte.</pt>
        </fala>
        <fala>
          <en>1888! Rosa couldn't wait that long. And everyone being equal?</en>
          <pt>1888! Rosa não podia esperar tanto. E todo mundo ser igual?</pt>
        </fala>
        <fala quem="teacher"><en>What do you think?</en><pt>O que você acha?</pt></fala>
        <fala><en>I think it's not finished.</en><pt>Acho que ainda não terminou.</pt></fala>
      </opcao>
      <opcao id="shell">
        <texto><en>Was the shell real?</en><pt>O búzio era de verdade?</pt></texto>
        <fala quem="teacher">
          <en>People have always told it so, and it gave the revolt its name: the Revolt of the Búzios.</en>
          <pt>É o que o povo conta, de boca em boca. Daí o nome: Revolta dos Búzios.</pt>
        </fala>
      </opcao>
      <opcao id="why">
        <texto><en>Why only these four?</en><pt>Por que só estes quatro?</pt></texto>
        <fala quem="teacher">
          <en>Dozens were arrested. Some were flogged or sent away. But the four who died were all poor, and none was white.</en>
          <pt>Dezenas foram presos. Houve açoite e degredo. Mas os quatro que morreram eram pobres, e nenhum era branco.</pt>
        </fala>
      </opcao>
      <opcao id="names" sair="sim"><texto><en>I want to say their names.</en><pt>Quero dizer os nomes deles.</pt></texto></opcao>
    </escolha>
    <fala quem="teacher">
      <en>In 2011 their names were put in Brazil's Book of National Heroes. Its pages are made of steel.</en>
      <pt>Em 2011, os nomes deles entraram no Livro dos Heróis da Pátria. As páginas são de aço.</pt>
    </fala>
    <fala>
      <en>Lucas Dantas. Luís Gonzaga. João de Deus. Manuel Faustino.</en>
      <pt>Lucas Dantas. Luís Gonzaga. João de Deus. Manuel Faustino.</pt>
    </fala>
    <fala><en>And Rosa. I know you made her up. And Rosa.</en><pt>E Rosa. Eu sei que a senhora inventou. E Rosa.</pt></fala>
    <som id="win"/>
    <fim/>
  </falar>
  <falar>
    <fala quem="teacher">
      <en>All four first. Then ask me anything.</en>
      <pt>Primeiro os quatro. Depois pergunte o que quiser.</pt>
    </fala>
  </falar>
</personagem>
