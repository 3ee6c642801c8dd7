<objeto segmento="petitions" x="560" y="336" profundidade="446" escala="100" parar="470,475">
  <nome><en>Petitions</en><pt>Petições</pt><ru>Прошения</ru></nome>
  <condicoes><variavel nome="step" valor="petitions"/></condicoes>
  <observar>
    <fala>
      <en>People asking for things. The string has never been untied. I could lay the letter beside them.</en>
      <pt>Gente pedindo coisas. Nunca nem desataram o barbante. Posso pôr a carta ao lado.</pt>
      <ru>Люди о чём-то просят. Бечёвку даже не развязывали. Можно положить письмо рядом.</ru>
    </fala>
  </observar>
  <pegar><iniciar_dialogo id="compare"/></pegar>
  <combinar com="slip">
    <fala>
      <en>I know that hand already. It is the letter I must match.</en>
      <pt>Essa letra eu já conheço. É a da carta que tenho que achar.</pt>
      <ru>Этот почерк я и так знаю. Искать надо тот, что в письме.</ru>
    </fala>
  </combinar>
  <combinar com="letter"><iniciar_dialogo id="compare"/></combinar>
  <dialogo id="compare">
    <minigame id="hand">
      <resultado id="matched">
        <fala>
          <en>This one! The same loops, the same tails.</en>
          <pt>Esta! As mesmas voltas, as mesmas pontas.</pt>
          <ru>Вот оно! Те же петельки, те же хвостики.</ru>
        </fala>
      </resultado>
      <resultado id="muddled">
        <fala quem="secretary">
          <en>Clumsy child! Wait. That one, that you knocked to the floor. Bring it here. It is the same hand.</en>
          <pt>Desastrada! Espere. Essa que você derrubou no chão. Traga aqui. É a mesma letra.</pt>
          <ru>Вот растяпа! Постой. Вон то, что ты смахнула на пол. Дай сюда. Почерк тот же.</ru>
        </fala>
      </resultado>
    </minigame>
    <narrar>
      <en>There is a name at the bottom. Luzia looks, and for the first time the letters hold hands by themselves.</en>
      <pt>Há um nome no pé da folha. Luzia olha e, pela primeira vez, as letras se dão as mãos sozinhas.</pt>
      <ru>Внизу стоит имя. Лузия смотрит, и буквы впервые сами берутся за руки.</ru>
    </narrar>
    <narrar><en>L, U, I, S.</en><pt>L, U, I, S.</pt><ru>Л, У, И, С.</ru></narrar>
    <escolha>
      <opcao id="read">
        <texto>
          <en>I can read it! It says Luís!</en>
          <pt>Eu consigo ler! Está escrito Luís!</pt>
          <ru>Я могу прочесть! Тут написано «Луис»!</ru>
        </texto>
        <variavel nome="spoke"/>
        <fala quem="secretary">
          <en>So it does. Luís Gonzaga das Virgens, soldier. Well read.</en>
          <pt>Exato. Luís Gonzaga das Virgens, soldado. Leu muito bem.</pt>
          <ru>Именно. Луис Гонзага дас Виржинс, солдат. Прекрасно читаешь.</ru>
        </fala>
      </opcao>
      <opcao id="hide">
        <texto>
          <en>(Cover the name with your thumb.)</en>
          <pt>(Cobrir o nome com o dedo.)</pt>
          <ru>(Закрыть имя пальцем.)</ru>
        </texto>
        <fala quem="secretary">
          <en>Move your thumb, child. Luís Gonzaga das Virgens, soldier.</en>
          <pt>Tire o dedo, menina. Luís Gonzaga das Virgens, soldado.</pt>
          <ru>Убери палец, девочка. Луис Гонзага дас Виржинс, солдат.</ru>
        </fala>
      </opcao>
    </escolha>
    <fala>
      <en>Wait. He only asked for fair pay. He was kind to me.</en>
      <pt>Espere. Ele só pediu um soldo justo. Ele foi bom comigo.</pt>
      <ru>Подождите. Он только просил честного жалованья. Он был ко мне добр.</ru>
    </fala>
    <fala quem="secretary">
      <en>You wished to clear the scribe, and you have. Guard!</en>
      <pt>Você queria inocentar o escrevente, e conseguiu. Guarda!</pt>
      <ru>Ты хотела оправдать писаря, и ты его оправдала. Стража!</ru>
    </fala>
    <narrar>
      <en>He writes the order with the ink she brought.</en>
      <pt>Ele escreve a ordem com a tinta que ela trouxe.</pt>
      <ru>Он пишет приказ теми чернилами, что она принесла.</ru>
    </narrar>
    <remover_inventario item="letter"/>
    <variavel nome="act" valor="3"/>
    <variavel nome="step" valor="sign"/>
    <mudar_cena cena="workshop" entrada="start"/>
    <iniciar_dialogo id="act-3"/>
  </dialogo>
</objeto>
