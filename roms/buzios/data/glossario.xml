<!-- What happens to somebody is in a `mais`, so that the notebook never runs ahead of the story. -->
<glossario>
  <verbete id="luzia" tipo="pessoa" cena="workshop" retrato="face.luzia">
    <nome><en>Luzia</en><pt>Luzia</pt><ru>Лузия</ru></nome>
    <texto>
      <en>A girl of twelve who runs errands for a tailor, and is learning to read. She was freed as a baby. She is invented for this story.</en>
      <pt>Menina de doze anos que leva os recados de um alfaiate e está aprendendo a ler. Foi alforriada ainda bebê. É uma personagem inventada.</pt>
      <ru>Девочка двенадцати лет, на побегушках у портного. Учится читать. Волю получила ещё младенцем. Вымышленная героиня.</ru>
    </texto>
  </verbete>
  <verbete id="rosa" quem="rosa">
    <nome><en>Rosa</en><pt>Rosa</pt><ru>Роза</ru></nome>
    <texto>
      <en>Luzia's mother, brought from Africa and enslaved. She is invented, but many enslaved women sold food in the streets and handed the money to their owners.</en>
      <pt>Mãe de Luzia, trazida da África e escravizada. É inventada, mas muitas escravizadas vendiam comida nas ruas e entregavam o ganho aos seus senhores.</pt>
      <ru>Мать Лузии, рабыня, привезённая из Африки. Её выдумали, но многие невольницы и правда торговали едой на улицах и отдавали выручку хозяевам.</ru>
    </texto>
  </verbete>
  <verbete id="joao" quem="joao">
    <nome><en>João de Deus</en><pt>João de Deus</pt><ru>Жуан де Деус</ru></nome>
    <texto>
      <en>A tailor of Salvador and a man of colour. He really lived. In this story, Luzia works for him.</en>
      <pt>Alfaiate de Salvador, homem pardo. Existiu de verdade. Nesta história, Luzia trabalha para ele.</pt>
      <ru>Темнокожий портной из Салвадора. Жил на самом деле. В этой истории Лузия работает у него.</ru>
    </texto>
    <mais>
      <condicoes><variavel nome="act" minimo="4"/></condicoes>
      <texto>
        <en>He was hanged on 8 November 1799.</en>
        <pt>Foi enforcado em 8 de novembro de 1799.</pt>
        <ru>Повешен 8 ноября 1799 года.</ru>
      </texto>
    </mais>
  </verbete>
  <verbete id="manuel" quem="manuel">
    <nome><en>Manuel Faustino</en><pt>Manuel Faustino</pt><ru>Мануэл Фаустину</ru></nome>
    <texto>
      <en>A young tailor and a man of colour. He really lived. In this story, he teaches Luzia her letters.</en>
      <pt>Jovem alfaiate, homem pardo. Existiu de verdade. Nesta história, ensina as letras a Luzia.</pt>
      <ru>Молодой темнокожий портной. Жил на самом деле. В этой истории он учит Лузию буквам.</ru>
    </texto>
    <mais>
      <condicoes><variavel nome="act" minimo="4"/></condicoes>
      <texto>
        <en>He was hanged on 8 November 1799.</en>
        <pt>Foi enforcado em 8 de novembro de 1799.</pt>
        <ru>Повешен 8 ноября 1799 года.</ru>
      </texto>
    </mais>
  </verbete>
  <verbete id="gonzaga" quem="gonzaga">
    <nome><en>Luís Gonzaga</en><pt>Luís Gonzaga</pt><ru>Луис Гонзага</ru></nome>
    <texto>
      <en>Luís Gonzaga das Virgens, a soldier and a man of colour. He really lived.</en>
      <pt>Luís Gonzaga das Virgens, soldado, homem pardo. Existiu de verdade.</pt>
      <ru>Луис Гонзага дас Виржинс, темнокожий солдат. Жил на самом деле.</ru>
    </texto>
    <mais>
      <condicoes><variavel nome="act" minimo="3"/></condicoes>
      <texto>
        <en>He was arrested on 23 or 24 August 1798, because his handwriting was like that of the papers.</en>
        <pt>Foi preso em 23 ou 24 de agosto de 1798, porque sua letra parecia a dos papéis.</pt>
        <ru>Арестован 23 или 24 августа 1798 года: его почерк был похож на почерк листков.</ru>
      </texto>
    </mais>
    <mais>
      <condicoes><variavel nome="act" minimo="4"/></condicoes>
      <texto>
        <en>He was hanged on 8 November 1799.</en>
        <pt>Foi enforcado em 8 de novembro de 1799.</pt>
        <ru>Повешен 8 ноября 1799 года.</ru>
      </texto>
    </mais>
  </verbete>
  <verbete id="domingos" quem="domingos">
    <nome><en>Domingos</en><pt>Domingos</pt><ru>Домингус</ru></nome>
    <texto>
      <en>Domingos da Silva Lisboa, a scribe. He really lived.</en>
      <pt>Domingos da Silva Lisboa, escrevente. Existiu de verdade.</pt>
      <ru>Домингус да Силва Лисбоа, писарь. Жил на самом деле.</ru>
    </texto>
    <mais>
      <condicoes><variavel nome="act" minimo="2"/></condicoes>
      <texto>
        <en>He was arrested on 16 August 1798, after handwriting was compared.</en>
        <pt>Foi preso em 16 de agosto de 1798, depois de uma comparação de letras.</pt>
        <ru>Арестован 16 августа 1798 года, после сличения почерков.</ru>
      </texto>
    </mais>
    <mais>
      <condicoes><variavel nome="act" minimo="3"/></condicoes>
      <texto>
        <en>More letters appeared while he was in jail.</en>
        <pt>Novas cartas apareceram enquanto ele estava preso.</pt>
        <ru>Пока он сидел в тюрьме, появились новые письма.</ru>
      </texto>
    </mais>
  </verbete>
  <verbete id="lucas" quem="lucas">
    <nome><en>Lucas Dantas</en><pt>Lucas Dantas</pt><ru>Лукас Дантас</ru></nome>
    <texto>
      <en>A soldier and a man of colour, and one of those who planned the revolt. He really lived.</en>
      <pt>Soldado, homem pardo, um dos que planejaram a revolta. Existiu de verdade.</pt>
      <ru>Темнокожий солдат, один из тех, кто готовил восстание. Жил на самом деле.</ru>
    </texto>
    <mais>
      <condicoes><variavel nome="act" minimo="4"/></condicoes>
      <texto>
        <en>He was hanged on 8 November 1799.</en>
        <pt>Foi enforcado em 8 de novembro de 1799.</pt>
        <ru>Повешен 8 ноября 1799 года.</ru>
      </texto>
    </mais>
  </verbete>
  <verbete id="pires" quem="pires">
    <nome><en>Luiz Pires</en><pt>Luiz Pires</pt><ru>Луис Пирес</ru></nome>
    <texto>
      <en>A goldsmith, who really lived. Those who planned the revolt met in his workshop on 25 August 1798.</en>
      <pt>Ourives que existiu de verdade. Os que planejavam a revolta se reuniram na oficina dele em 25 de agosto de 1798.</pt>
      <ru>Ювелир. Жил на самом деле. В его мастерской 25 августа 1798 года собрались заговорщики.</ru>
    </texto>
  </verbete>
  <verbete id="bento" quem="bento">
    <nome><en>Bento</en><pt>Bento</pt><ru>Бенту</ru></nome>
    <texto>
      <en>An old boatman. He was taken from Africa as a slave, and saved up to buy his own freedom. He is invented for this story.</en>
      <pt>Velho barqueiro. Foi trazido da África como escravizado e juntou dinheiro para comprar a própria liberdade. É um personagem inventado.</pt>
      <ru>Старый лодочник. Его привезли из Африки рабом, и он скопил денег, чтобы выкупить себя. Вымышленный герой.</ru>
    </texto>
  </verbete>
  <verbete id="governor" tipo="pessoa" termos="the governor">
    <nome><en>The governor</en><pt>O governador</pt><ru>Губернатор</ru></nome>
    <texto>
      <en>Fernando José de Portugal, who ruled Bahia for the Queen. He had handwriting compared, to find who wrote the papers. His secretary and his guard in this story are invented.</en>
      <pt>Fernando José de Portugal, que governava a Bahia em nome da rainha. Mandou comparar letras para achar o autor dos papéis. O secretário e o guarda desta história são inventados.</pt>
      <ru>Фернанду Жозе де Португал правил Баией от имени королевы. Он велел сличать почерки, чтобы найти автора листков. Секретарь и стражник в этой истории вымышлены.</ru>
    </texto>
  </verbete>
  <verbete id="queen" tipo="pessoa" termos="queen">
    <nome><en>The Queen</en><pt>A rainha</pt><ru>Королева</ru></nome>
    <texto>
      <en>Maria I, Queen of Portugal. In 1798 Brazil was her colony: it was ruled from Lisbon, across the ocean, and paid taxes there.</en>
      <pt>Dona Maria I, rainha de Portugal. Em 1798, o Brasil era colônia: era governado de Lisboa, do outro lado do oceano, e pagava impostos para lá.</pt>
      <ru>Мария I, королева Португалии. В 1798 году Бразилия была её колонией: страной правили из-за океана, из Лиссабона, и туда же уходили налоги.</ru>
    </texto>
  </verbete>
  <verbete id="bia" tipo="pessoa" cena="piedade" retrato="face.bia">
    <nome><en>Bia</en><pt>Bia</pt><ru>Бия</ru></nome>
    <texto>
      <en>A schoolgirl in Salvador today, who has just heard Luzia's story from her teacher. Both are invented.</en>
      <pt>Estudante de Salvador nos dias de hoje, que acaba de ouvir da professora a história de Luzia. As duas são inventadas.</pt>
      <ru>Школьница из сегодняшнего Салвадора. Она только что услышала историю Лузии от учительницы. Обе они вымышлены.</ru>
    </texto>
  </verbete>
  <verbete id="salvador" cena="workshop">
    <nome><en>Salvador</en><pt>Salvador</pt><ru>Салвадор</ru></nome>
    <texto>
      <en>The chief city of Bahia, in the north-east of Brazil. It stands on a cliff above a great bay. In 1798 most of its people were Africans or their descendants, and many were enslaved.</en>
      <pt>Principal cidade da Bahia, no Nordeste do Brasil. Fica no alto de uma encosta, sobre uma grande baía. Em 1798, a maioria dos moradores era de africanos e seus descendentes, e muitos eram escravizados.</pt>
      <ru>Главный город Баии, области на северо-востоке Бразилии. Стоит на обрыве над большим заливом. В 1798 году большинство его жителей были африканцами или их потомками, и многие — рабами.</ru>
    </texto>
  </verbete>
  <verbete id="workshop" cena="workshop" retrato="item.scissors">
    <nome><en>The tailor's workshop</en><pt>A alfaiataria</pt><ru>Мастерская портного</ru></nome>
    <texto>
      <en>Where João and Manuel cut and sew clothes. So many tailors were among the accused that the events of 1798 are also called the Tailors' Revolt.</en>
      <pt>Onde João e Manuel cortam e costuram roupas. Havia tantos alfaiates entre os acusados que o movimento de 1798 também é chamado de Revolta dos Alfaiates.</pt>
      <ru>Здесь Жуан и Мануэл кроят и шьют одежду. Среди обвиняемых было столько портных, что события 1798 года называют ещё и восстанием портных.</ru>
    </texto>
  </verbete>
  <verbete id="square" cena="square" retrato="bell.0">
    <nome><en>The church square</en><pt>A praça da igreja</pt><ru>Церковная площадь</ru></nome>
    <texto>
      <en>This square is invented. The real papers were put up in busy places: the Palace square, São Bento, Carmo, Sé and Passo.</en>
      <pt>Esta praça é inventada. Os papéis de verdade foram afixados em lugares movimentados: a praça do Palácio, São Bento, o Carmo, a Sé e o Passo.</pt>
      <ru>Эта площадь вымышлена. Настоящие листки расклеили в людных местах: на Дворцовой площади, в Сан-Бенту, Карму, Се и Пасу.</ru>
    </texto>
  </verbete>
  <verbete id="palace" cena="jail" retrato="flag.0">
    <nome><en>The Palace square</en><pt>A praça do Palácio</pt><ru>Дворцовая площадь</ru></nome>
    <texto>
      <en>The seat of power in Salvador, with the governor's palace, the town council and the jail. One of the papers appeared right here.</en>
      <pt>O centro do poder em Salvador, com o palácio do governador, a Câmara e a cadeia. Um dos papéis apareceu bem aqui.</pt>
      <ru>Средоточие власти в Салвадоре: дворец губернатора, городской совет и тюрьма. Один из листков появился прямо здесь.</ru>
    </texto>
  </verbete>
  <verbete id="harbour" cena="harbour" retrato="sail.0">
    <nome><en>The harbour</en><pt>O porto</pt><ru>Гавань</ru></nome>
    <texto>
      <en>Sugar left from here, and enslaved Africans were landed here. So was news of other revolutions. Portugal kept the trade for itself, and the papers called for a port open to all nations.</en>
      <pt>Daqui saía o açúcar, e aqui desembarcavam africanos escravizados. Chegavam também notícias de outras revoluções. Portugal guardava o comércio para si, e os papéis pediam um porto aberto a todas as nações.</pt>
      <ru>Отсюда увозили сахар, сюда привозили рабов из Африки. Сюда же приходили вести о чужих революциях. Португалия никого не допускала к торговле, а листки требовали открыть порт для всех стран.</ru>
    </texto>
  </verbete>
  <verbete id="dique" cena="dique" termos="Dique">
    <nome><en>The Dique</en><pt>O Dique</pt><ru>Пруд Дики</ru></nome>
    <texto>
      <en>A lake at the edge of the city. The meeting of 25 August 1798 was in the field beside it, the Campo do Dique do Desterro.</en>
      <pt>Lagoa que ficava nos limites da cidade. O encontro de 25 de agosto de 1798 foi ao lado dela, no Campo do Dique do Desterro.</pt>
      <ru>Большой пруд на краю города. В поле возле него, Кампу-ду-Дики-ду-Дестерру, назначили встречу 25 августа 1798 года.</ru>
    </texto>
    <mais>
      <condicoes><variavel nome="act" minimo="4"/></condicoes>
      <texto>
        <en>Informers betrayed it. From the next day, dozens were arrested.</en>
        <pt>Delatores denunciaram o encontro. A partir do dia seguinte, dezenas foram presos.</pt>
        <ru>О ней сообщили доносчики. Назавтра начались аресты: взяли десятки людей.</ru>
      </texto>
    </mais>
  </verbete>
  <verbete id="piedade" cena="piedade" termos="Piedade">
    <nome><en>Piedade square</en><pt>Praça da Piedade</pt><ru>Площадь Пьедади</ru></nome>
    <texto>
      <en>The square where Lucas Dantas, Luís Gonzaga, João de Deus and Manuel Faustino were hanged on 8 November 1799.</en>
      <pt>A praça onde Lucas Dantas, Luís Gonzaga, João de Deus e Manuel Faustino foram enforcados em 8 de novembro de 1799.</pt>
      <ru>Площадь, где 8 ноября 1799 года повесили Лукаса Дантаса, Луиса Гонзагу, Жуана де Деуса и Мануэла Фаустину.</ru>
    </texto>
    <mais>
      <condicoes><variavel nome="act" minimo="5"/></condicoes>
      <texto>
        <en>Their busts stand there today.</en>
        <pt>Hoje, os bustos deles estão lá.</pt>
        <ru>Сегодня там стоят их бюсты.</ru>
      </texto>
    </mais>
  </verbete>
  <verbete id="saint-domingue" tipo="lugar" termos="Saint-Domingue">
    <nome><en>Saint-Domingue</en><pt>São Domingos</pt><ru>Сан-Доминго</ru></nome>
    <texto>
      <en>A French colony in the Caribbean, which is now Haiti. Its enslaved people rose up in 1791 and won their freedom.</en>
      <pt>Colônia francesa no Caribe, que hoje é o Haiti. Os escravizados de lá se levantaram em 1791 e conquistaram a liberdade.</pt>
      <ru>Французская колония в Карибском море, нынешнее Гаити. В 1791 году её рабы восстали и добились свободы.</ru>
    </texto>
  </verbete>
  <verbete id="slavery" termos="belong to other people, enslaved, slaves, slavery">
    <nome><en>Slavery</en><pt>Escravidão</pt><ru>Рабство</ru></nome>
    <texto>
      <en>Treating people as property, to be bought, sold and made to work with no pay. Millions of Africans were taken to Brazil by force. Slavery was lawful there until 1888.</en>
      <pt>Tratar pessoas como propriedade: comprá-las, vendê-las e obrigá-las a trabalhar sem pagamento. Milhões de africanos foram trazidos à força para o Brasil. A escravidão foi legal até 1888.</pt>
      <ru>Людей считают собственностью: покупают, продают и заставляют работать даром. Миллионы африканцев силой увезли в Бразилию. Закон разрешал там рабство до 1888 года.</ru>
    </texto>
  </verbete>
  <verbete id="freed" termos="freed" retrato="item.coin">
    <nome><en>Freed</en><pt>Alforria</pt><ru>Вольная</ru></nome>
    <texto>
      <en>A freed person had been enslaved, and had a paper to say that this was over. An owner might give it, but often it had to be bought, with the savings of many years.</en>
      <pt>O documento que tornava livre uma pessoa escravizada. O senhor podia dá-lo, mas muitas vezes era preciso comprá-lo, com as economias de muitos anos.</pt>
      <ru>Бумага о том, что раб отпущен на волю. Хозяин мог её подарить, но часто её приходилось покупать на сбережения многих лет.</ru>
    </texto>
  </verbete>
  <verbete id="papers" termos="stuck papers" retrato="bulletin">
    <nome><en>The papers</en><pt>Os papéis</pt><ru>Листки</ru></nome>
    <texto>
      <en>Eleven handwritten bulletins, which appeared in busy places of Salvador on 12 August 1798. Nobody had signed them.</en>
      <pt>Onze boletins escritos à mão, que apareceram em lugares movimentados de Salvador em 12 de agosto de 1798. Ninguém os assinou.</pt>
      <ru>Одиннадцать рукописных воззваний, которые появились в людных местах Салвадора 12 августа 1798 года. Имени автора на них не было.</ru>
    </texto>
    <mais>
      <condicoes><variavel nome="act" minimo="2"/></condicoes>
      <texto>
        <en>They called for a republic, an open port, better pay for soldiers, and equality whatever the colour of one's skin.</en>
        <pt>Pediam república, porto aberto, soldo melhor e igualdade, qualquer que fosse a cor da pele.</pt>
        <ru>Они требовали республики, открытого порта, прибавки солдатам и равенства людей с любым цветом кожи.</ru>
      </texto>
    </mais>
  </verbete>
  <verbete id="scribe" termos="scribe, Reading is my trade, dreadful hand" retrato="item.ink">
    <nome><en>Scribe</en><pt>Escrevente</pt><ru>Писарь</ru></nome>
    <texto>
      <en>Somebody who writes and copies papers for a living. Few people could read or write in 1798, so they paid a scribe.</en>
      <pt>Quem ganha a vida escrevendo e copiando documentos. Em 1798, pouca gente sabia ler e escrever, e por isso pagava a um escrevente.</pt>
      <ru>Тот, кто зарабатывает, составляя и переписывая бумаги. В 1798 году мало кто умел читать и писать, поэтому платили писарю.</ru>
    </texto>
  </verbete>
  <verbete id="republic">
    <nome><en>Republic</en><pt>República</pt><ru>Республика</ru></nome>
    <texto>
      <en>A country with no king or queen, where those who govern are chosen. Brazil became one in 1889.</en>
      <pt>País sem rei nem rainha, em que os governantes são escolhidos. O Brasil virou república em 1889.</pt>
      <ru>Страна без короля и королевы, где правителей выбирают. Бразилия стала республикой в 1889 году.</ru>
    </texto>
  </verbete>
  <verbete id="petition" termos="petition, petitions" retrato="petitions">
    <nome><en>Petition</en><pt>Petição</pt><ru>Прошение</ru></nome>
    <texto>
      <en>A letter that asks something of those in power. It is signed, so it shows how its writer writes.</en>
      <pt>Carta que pede alguma coisa a quem está no poder. Como é assinada, mostra de quem é aquela letra.</pt>
      <ru>Письмо с просьбой к властям. Под ним стоит подпись, поэтому по нему можно узнать, чей это почерк.</ru>
    </texto>
  </verbete>
  <verbete id="treason">
    <nome><en>Treason</en><pt>Traição</pt><ru>Измена</ru></nome>
    <texto>
      <en>The crime of acting against the ruler. In 1798, to call for a republic was treason, and could be punished by death.</en>
      <pt>O crime de agir contra o soberano. Em 1798, pedir uma república era traição, e podia ser punido com a morte.</pt>
      <ru>Преступление против правителя. В 1798 году призыв к республике считался изменой, и за него могли казнить.</ru>
    </texto>
  </verbete>
  <verbete id="cowrie" termos="cowrie" retrato="item.shell">
    <nome><en>Cowrie (búzio)</en><pt>Búzio</pt><ru>Каури (бузиу)</ru></nome>
    <texto>
      <en>A small, shiny sea shell, once used as money in West Africa. Tradition says that those who planned the revolt wore one, to know each other. It gave the Revolt of the Búzios its name.</en>
      <pt>Concha pequena e lustrosa, que já foi dinheiro na África Ocidental. Diz a tradição oral que os conspiradores usavam um para se reconhecer. Daí o nome Revolta dos Búzios.</pt>
      <ru>Маленькая блестящая ракушка. В Западной Африке такие служили деньгами. По преданию, заговорщики носили каури, чтобы узнавать друг друга. Отсюда название: восстание Бузиус.</ru>
    </texto>
  </verbete>
  <verbete id="informer" termos="informers, Somebody has told">
    <nome><en>Informer</en><pt>Delator</pt><ru>Доносчик</ru></nome>
    <texto>
      <en>Somebody who secretly tells those in power what others are planning. Informers betrayed the revolt before a shot was fired.</en>
      <pt>Quem conta em segredo às autoridades o que os outros planejam. Delatores entregaram a revolta antes que se desse um só tiro.</pt>
      <ru>Тот, кто тайком сообщает властям о чужих замыслах. Доносчики выдали заговор прежде, чем прозвучал хоть один выстрел.</ru>
    </texto>
  </verbete>
  <verbete id="orixas">
    <nome><en>Orixás</en><pt>Orixás</pt><ru>Ориша</ru></nome>
    <texto>
      <en>The gods of the Yoruba people of West Africa. Enslaved Africans kept their faith in Bahia, and it lives on in the religion called Candomblé.</en>
      <pt>Divindades do povo iorubá, da África Ocidental. Os africanos escravizados mantiveram sua fé na Bahia, e ela segue viva no candomblé.</pt>
      <ru>Божества западноафриканского народа йоруба. Невольники сохранили свою веру в Баии, и она живёт в религии кандомбле.</ru>
    </texto>
  </verbete>
  <verbete id="heroes" termos="Book of National Heroes">
    <nome><en>Book of National Heroes</en><pt>Livro dos Heróis da Pátria</pt><ru>Книга национальных героев</ru></nome>
    <texto>
      <en>A book with pages of steel, in which Brazil records those it honours. The names of the four who were hanged were put in it in 2011.</en>
      <pt>Livro de páginas de aço, em que o Brasil registra aqueles que homenageia. Os nomes dos quatro enforcados entraram nele em 2011.</pt>
      <ru>Книга со стальными страницами, куда Бразилия заносит имена тех, кого чтит. Имена четверых казнённых внесли в неё в 2011 году.</ru>
    </texto>
  </verbete>
</glossario>
