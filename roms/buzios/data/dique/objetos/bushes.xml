<objeto area="950,216,250,224" parar="950,450">
  <nome><en>Bushes</en><pt>Mato</pt><ru>Кусты</ru></nome>
  <observar>
    <condicoes><variavel nome="step" valor="search"/></condicoes>
    <fala>
      <en>Too dark to see. But something in there smells of boot grease.</en>
      <pt>Escuro demais. Mas tem alguma coisa aí cheirando a graxa de bota.</pt>
      <ru>Темно, ничего не видно. Но оттуда пахнет сапожной ваксой.</ru>
    </fala>
  </observar>
  <observar><fala>
    <en>They are waiting for more of us to come.</en>
    <pt>Estão esperando chegar mais gente.</pt>
    <ru>Ждут, когда нас соберётся побольше.</ru>
  </fala></observar>
  <falar>
    <condicoes><variavel nome="step" valor="search"/></condicoes>
    <fala>
      <en>Hello? The bushes hold their breath.</en>
      <pt>Tem alguém aí? O mato prende a respiração.</pt>
      <ru>Есть тут кто? Кусты затаили дыхание.</ru>
    </fala>
  </falar>
  <falar><fala><en>Not a word.</en><pt>Nem um pio.</pt><ru>Ни звука.</ru></fala></falar>
  <pegar><fala>
    <en>I am not putting my hand in there.</en>
    <pt>Aí eu não ponho a mão.</pt>
    <ru>Руку я туда не суну.</ru>
  </fala></pegar>
  <combinar com="lit-lantern">
    <condicoes><variavel nome="step" valor="search"/></condicoes>
    <variavel nome="step" valor="warn"/>
    <narrar>
      <en>The light slides over the leaves. A button shines. Then a row of buttons.</en>
      <pt>A luz passa pelas folhas. Brilha um botão. Depois, uma fileira de botões.</pt>
      <ru>Свет скользит по листьям. Блеснула пуговица. Потом целый ряд пуговиц.</ru>
    </narrar>
    <fala>
      <en>Here, chick chick! Oh, where is that silly hen?</en>
      <pt>Ti, ti, ti! Ai, onde se meteu essa galinha?</pt>
      <ru>Цып-цып-цып! Ну куда подевалась эта глупая курица?</ru>
    </fala>
    <narrar>
      <en>Nobody stops her. Her knees are shaking.</en>
      <pt>Ninguém a detém. Os joelhos dela tremem.</pt>
      <ru>Никто её не останавливает. Колени у неё дрожат.</ru>
    </narrar>
  </combinar>
  <combinar com="lit-lantern"><fala>
    <en>Once was enough.</en>
    <pt>Uma vez já bastou.</pt>
    <ru>Одного раза хватило.</ru>
  </fala></combinar>
</objeto>
