<!-- Every line is invented, and none quotes a document. Two variables carry the plot: `act`, and `step` within it.
       1  12 August 1798        mend, read, tell
       2  16 to 23 August       visit, sweet, window, letter, door, ink, inside, proof, hand, petitions
       3  25 August             sign, meeting, lantern, search, warn, write
       4  8 November 1799       sew, names, rosa
       5  today                 busts
     `seam` and `spoke` remember what the player did, for Gonzaga to answer in act 3; `pardoned`, that he has. -->
<historia formato="1" idiomas="en pt" cena="workshop" capa="capa.svg">
  <titulo><en>The Paper and the Shell</en><pt>O Papel e o Búzio</pt></titulo>
  <heroi parado="luzia.stand" andando="luzia.walk.0 luzia.walk.1 luzia.walk.2 luzia.walk.3" alcancando="luzia.reach" retrato="face.luzia">
    <nome><en>Luzia</en><pt>Luzia</pt></nome>
  </heroi>
  <palavra id="cannot-take-person"><en>People are not for taking.</en><pt>Gente não é coisa para se levar.</pt></palavra>
  <inicio>
    <variavel nome="act" valor="1"/>
    <variavel nome="step" valor="mend"/>
    <iniciar_dialogo id="act-1"/>
  </inicio>
  <objetivo>
    <condicoes><variavel nome="step" valor="mend"/><nao><tem item="threaded"/></nao></condicoes>
    <texto><en>Thread a needle</en><pt>Ponha a linha na agulha</pt></texto>
    <dica>
      <en>A tailor's shop has all you need. Look near the table.</en>
      <pt>Numa alfaiataria tem de tudo. Procure perto da mesa.</pt>
    </dica>
    <dica>
      <en>Take the needle from the table, and thread from the spools on the wall.</en>
      <pt>Pegue a agulha na mesa e a linha nos carretéis da parede.</pt>
    </dica>
    <dica><en>In your bag, combine the needle with the thread.</en><pt>Na bolsa, junte a agulha com a linha.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="mend"/></condicoes>
    <texto><en>Mend the soldier's coat</en><pt>Conserte a farda do soldado</pt></texto>
    <dica><en>The torn coat is hanging beside the window.</en><pt>A farda rasgada está pendurada ao lado da janela.</pt></dica>
    <dica><en>Combine the threaded needle with the torn coat.</en><pt>Junte a agulha com linha com a farda rasgada.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="read"/></condicoes>
    <texto><en>Find out what the paper on the church says</en><pt>Descubra o que diz o papel na igreja</pt></texto>
    <dica><en>Someone in the square reads for a living.</en><pt>Tem alguém na praça que vive de ler e escrever.</pt></dica>
    <dica>
      <en>Go out to the square, and combine your coin with Domingos.</en>
      <pt>Vá até a praça e junte a sua moeda com Domingos.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="tell"/></condicoes>
    <texto><en>Tell Mother the news</en><pt>Conte a novidade para mainha</pt></texto>
    <dica><en>She sells sweets near the fountain.</en><pt>Ela vende doces perto do chafariz.</pt></dica>
    <dica><en>Talk to Rosa, in the square.</en><pt>Fale com Rosa, na praça.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="visit"/></condicoes>
    <texto><en>Visit Domingos at the jail</en><pt>Visite Domingos na cadeia</pt></texto>
    <dica><en>The jail is in the Palace square.</en><pt>A cadeia fica na praça do Palácio.</pt></dica>
    <dica>
      <en>Leave the church square by the right, and talk to Domingos at the barred window.</en>
      <pt>Saia da praça da igreja pela direita e fale com Domingos na janela de grades.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="sweet"/></condicoes>
    <texto><en>Get the guard to look the other way</en><pt>Faça o guarda olhar para o outro lado</pt></texto>
    <dica><en>The guard is hungry. Who sells food?</en><pt>O guarda está com fome. Quem vende comida?</pt></dica>
    <dica>
      <en>Talk to Rosa, then combine her sweet with the guard.</en>
      <pt>Fale com Rosa e depois junte a cocada com o guarda.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="window"/></condicoes>
    <texto><en>Talk to Domingos while the guard eats</en><pt>Fale com Domingos enquanto o guarda come</pt></texto>
    <dica><en>A coconut sweet does not last long.</en><pt>Cocada não dura muito.</pt></dica>
    <dica><en>Talk to Domingos at the barred window of the jail.</en><pt>Fale com Domingos na janela da cadeia.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="letter"/></condicoes>
    <texto><en>Get the letter that blew down to the harbour</en><pt>Pegue a carta que voou para o porto</pt></texto>
    <dica>
      <en>The way down to the harbour is to the right of the church.</en>
      <pt>A ladeira do porto fica à direita da igreja.</pt>
    </dica>
    <dica>
      <en>Bento has something long. The answer to his riddle is stuck on the crane.</en>
      <pt>Bento tem uma coisa comprida. A resposta da adivinha está presa no guindaste.</pt>
    </dica>
    <dica>
      <en>Tell Bento "a letter", then combine his hook with the letter.</en>
      <pt>Responda "a carta" a Bento e junte o gancho com a carta.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="door"/></condicoes>
    <texto><en>Take the letter to the palace</en><pt>Leve a carta ao palácio</pt></texto>
    <dica><en>The palace stands beside the jail.</en><pt>O palácio fica ao lado da cadeia.</pt></dica>
    <dica><en>Talk to the guard in the Palace square.</en><pt>Fale com o guarda na praça do Palácio.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="ink"/><tem item="ink"/></condicoes>
    <texto><en>Get past the guard with the ink</en><pt>Passe pelo guarda com a tinta</pt></texto>
    <dica><en>He lets deliveries in, and you have one.</en><pt>Ele deixa entrar entrega, e você tem uma.</pt></dica>
    <dica><en>Combine the ink with the guard.</en><pt>Junte a tinta com o guarda.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="ink"/></condicoes>
    <texto><en>Find some ink to deliver to the palace</en><pt>Arranje tinta para entregar no palácio</pt></texto>
    <dica><en>Who used ink every day, and left in a hurry?</en><pt>Quem usava tinta todo dia e saiu às pressas?</pt></dica>
    <dica>
      <en>Take the ink that Domingos left near the church, and combine it with the guard.</en>
      <pt>Pegue a tinta que Domingos deixou perto da igreja e junte com o guarda.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="inside"/></condicoes>
    <texto><en>Deliver the ink to the secretary</en><pt>Entregue a tinta ao secretário</pt></texto>
    <dica><en>The guard will let you into the palace now.</en><pt>Agora o guarda deixa você entrar no palácio.</pt></dica>
    <dica><en>Go in, and combine the ink with the secretary.</en><pt>Entre e junte a tinta com o secretário.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="proof"/></condicoes>
    <texto><en>Show the secretary what you found</en><pt>Mostre ao secretário o que você achou</pt></texto>
    <dica><en>What was written while Domingos was locked up?</en><pt>O que foi escrito enquanto Domingos estava preso?</pt></dica>
    <dica><en>Combine the letter with the secretary.</en><pt>Junte a carta com o secretário.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="hand"/></condicoes>
    <texto><en>Show how Domingos really writes</en><pt>Mostre como é a letra de Domingos</pt></texto>
    <dica><en>You once paid him for a word.</en><pt>Um dia você pagou a ele por uma palavra.</pt></dica>
    <dica><en>Combine the slip of paper with the secretary.</en><pt>Junte o papelzinho com o secretário.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="petitions"/></condicoes>
    <texto><en>Compare the letter with the petitions</en><pt>Compare a carta com as petições</pt></texto>
    <dica><en>The secretary has put a bundle on his desk.</en><pt>O secretário pôs um maço em cima da mesa.</pt></dica>
    <dica><en>Combine the letter with the petitions on the desk.</en><pt>Junte a carta com as petições da mesa.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="sign"/><nao><tem item="necklace"/></nao></condicoes>
    <texto><en>Make the sign: a shell on a cord</en><pt>Faça o sinal: um búzio num cordão</pt></texto>
    <dica><en>Shells come from the sea, and tailors keep cord.</en><pt>Búzio vem do mar, e alfaiate guarda cordão.</pt></dica>
    <dica>
      <en>Talk to Bento at the harbour, and take a cord from the chest in the workshop.</en>
      <pt>Fale com Bento no porto e pegue um cordão no baú da alfaiataria.</pt>
    </dica>
    <dica><en>In your bag, combine the shell with the cord.</en><pt>Na bolsa, junte o búzio com o cordão.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="sign"/></condicoes>
    <texto><en>Go to the meeting at the goldsmith's</en><pt>Vá à reunião na casa do ourives</pt></texto>
    <dica>
      <en>Look for a sign with a ring, in the Palace square.</en>
      <pt>Procure uma placa com um anel, na praça do Palácio.</pt>
    </dica>
    <dica><en>Go down the lane between the jail and the palace.</en><pt>Entre no beco entre a cadeia e o palácio.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="meeting"/></condicoes>
    <texto><en>Hear what they are planning</en><pt>Ouça o que eles estão planejando</pt></texto>
    <dica><en>The soldier is doing most of the talking.</en><pt>Quem mais fala é o soldado.</pt></dica>
    <dica>
      <en>Talk to Lucas Dantas, and ask what happens tonight.</en>
      <pt>Fale com Lucas Dantas e pergunte o que vai acontecer hoje.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="lantern"/><nao><tem item="lit-lantern"/></nao></condicoes>
    <texto><en>Light a lantern for the dark road</en><pt>Acenda uma lanterna para o caminho</pt></texto>
    <dica>
      <en>You need a lantern, oil and fire. All three are in this room.</en>
      <pt>Você precisa de lanterna, azeite e fogo. Os três estão nesta sala.</pt>
    </dica>
    <dica>
      <en>Take the lantern from its hook, and talk to Rosa for oil.</en>
      <pt>Pegue a lanterna no gancho e peça azeite a Rosa.</pt>
    </dica>
    <dica>
      <en>Combine the oil with the lantern, then the lantern with the forge.</en>
      <pt>Junte o azeite com a lanterna, e depois a lanterna com a forja.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="lantern"/></condicoes>
    <texto><en>Run to the Dique</en><pt>Corra para o Dique</pt></texto>
    <dica><en>Go the way the men went.</en><pt>Vá por onde os homens foram.</pt></dica>
    <dica><en>Leave by the back door, on the right.</en><pt>Saia pela porta dos fundos, à direita.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="search"/></condicoes>
    <texto><en>Find where the soldiers are hiding</en><pt>Descubra onde os soldados se escondem</pt></texto>
    <dica><en>Where would you hide? Take your light there.</en><pt>Onde você se esconderia? Leve a luz até lá.</pt></dica>
    <dica><en>Combine the lantern with the bushes on the right.</en><pt>Junte a lanterna com o mato, à direita.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="warn"/></condicoes>
    <texto><en>Warn your friends, quietly</en><pt>Avise os amigos, sem fazer barulho</pt></texto>
    <dica><en>Tell them what you saw.</en><pt>Conte a eles o que você viu.</pt></dica>
    <dica><en>Talk to Manuel, João or Lucas.</en><pt>Fale com Manuel, João ou Lucas.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="write"/></condicoes>
    <texto><en>Leave a warning for those still coming</en><pt>Deixe um aviso para quem ainda vem</pt></texto>
    <dica><en>Everyone on the path must pass the rock.</en><pt>Quem vem pela trilha passa pela pedra.</pt></dica>
    <dica><en>Combine the chalk with the rock, and write RUN.</en><pt>Junte o giz com a pedra e escreva FUJA.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="sew"/></condicoes>
    <texto><en>Sew the four names</en><pt>Borde os quatro nomes</pt></texto>
    <dica>
      <en>You still have your needle. You need a piece of cloth.</en>
      <pt>Você ainda tem a sua agulha. Falta um pedaço de pano.</pt>
    </dica>
    <dica>
      <en>Take the scissors from the table, and combine them with the shelves of cloth.</en>
      <pt>Pegue a tesoura na mesa e junte com a estante de panos.</pt>
    </dica>
    <dica>
      <en>In your bag, combine the threaded needle with the cloth.</en>
      <pt>Na bolsa, junte a agulha com linha com o pano.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="names"/></condicoes>
    <texto><en>Read the names to Mother</en><pt>Leia os nomes para mainha</pt></texto>
    <dica><en>She is in the square, as she is every day.</en><pt>Ela está na praça, como todo dia.</pt></dica>
    <dica><en>Combine the four names with Rosa.</en><pt>Junte os quatro nomes com Rosa.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="rosa"/></condicoes>
    <texto><en>Write one more name</en><pt>Escreva mais um nome</pt></texto>
    <dica><en>Manuel gave you something to write with.</en><pt>Manuel deu a você uma coisa para escrever.</pt></dica>
    <dica><en>Combine the chalk with Rosa.</en><pt>Junte o giz com Rosa.</pt></dica>
  </objetivo>
  <objetivo>
    <condicoes>
      <variavel nome="step" valor="busts"/>
      <variavel nome="read-lucas"/>
      <variavel nome="read-luis"/>
      <variavel nome="read-joao"/>
      <variavel nome="read-manuel"/>
    </condicoes>
    <texto><en>Ask your teacher what really happened</en><pt>Pergunte à professora o que aconteceu de verdade</pt></texto>
    <dica><en>She is waiting in the middle of the square.</en><pt>Ela está esperando no meio da praça.</pt></dica>
    <dica>
      <en>Talk to the teacher. When you have no more questions, say the names.</en>
      <pt>Fale com a professora. Quando acabarem as perguntas, diga os nomes.</pt>
    </dica>
  </objetivo>
  <objetivo>
    <condicoes><variavel nome="step" valor="busts"/></condicoes>
    <texto><en>Read the names on the four busts</en><pt>Leia os nomes nos quatro bustos</pt></texto>
    <dica><en>Each bronze head has a plaque under it.</en><pt>Cada busto de bronze tem uma placa.</pt></dica>
    <dica><en>Look at all four busts, from left to right.</en><pt>Olhe os quatro bustos, da esquerda para a direita.</pt></dica>
  </objetivo>
</historia>
