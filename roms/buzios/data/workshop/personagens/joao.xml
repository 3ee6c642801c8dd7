<personagem segmento="joao.0 joao.1" passo="40" retrato="face.joao" x="905" y="440" espelhar="sim">
  <nome><en>João de Deus</en><pt>João de Deus</pt><ru>Жуан де Деус</ru></nome>
  <condicoes><variavel nome="act" maximo="2"/></condicoes>
  <observar>
    <fala>
      <en>My master. He dresses like a lord and bows to nobody.</en>
      <pt>Meu mestre. Anda vestido feito fidalgo e não se curva para ninguém.</pt>
      <ru>Мой мастер. Одевается как вельможа и никому не кланяется.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="step" valor="mend"/></condicoes>
    <fala quem="joao">
      <en>Needle on the table, thread on the wall. And small stitches!</en>
      <pt>Agulha na mesa, linha na parede. E ponto miúdo!</pt>
      <ru>Иголка на столе, нитки на стене. И мелкими стежками!</ru>
    </fala>
  </falar>
  <falar>
    <escolha repetir="sim">
      <opcao id="papers">
        <texto><en>Who wrote the papers?</en><pt>Quem escreveu os papéis?</pt><ru>Кто написал листки?</ru></texto>
        <fala quem="joao">
          <en>A tailor knows everyone's size and tells nobody.</en>
          <pt>Alfaiate sabe a medida de todo mundo e não conta a ninguém.</pt>
          <ru>Портной знает мерку каждого и никому её не выдаёт.</ru>
        </fala>
      </opcao>
      <opcao id="coat">
        <texto>
          <en>Who is the fine coat for?</en>
          <pt>Para quem é a casaca bonita?</pt>
          <ru>Для кого этот нарядный камзол?</ru>
        </texto>
        <fala quem="joao">
          <en>A colonel. I may make it, but a man of my colour may not wear it.</en>
          <pt>Para um coronel. Fazer eu posso. Vestir, homem da minha cor não pode.</pt>
          <ru>Для полковника. Шить его мне можно, а носить человеку с моим цветом кожи нельзя.</ru>
        </fala>
        <fala quem="joao">
          <en>I tried it on. It fits me better.</en>
          <pt>Eu provei. Fica melhor em mim.</pt>
          <ru>Я примерил. На мне сидит лучше.</ru>
        </fala>
      </opcao>
      <opcao id="bye" sair="sim">
        <texto><en>I have errands to run.</en><pt>Tenho recado para levar.</pt><ru>Мне надо бежать с поручением.</ru></texto>
        <fala quem="joao">
          <en>You always do when there is sweeping.</en>
          <pt>Sempre tem, na hora de varrer.</pt>
          <ru>Как всегда, когда пора подметать.</ru>
        </fala>
      </opcao>
    </escolha>
  </falar>
  <combinar com="coin"><fala quem="joao">
    <en>You earned it. It is yours.</en>
    <pt>Você ganhou. É sua.</pt>
    <ru>Ты её заработала. Она твоя.</ru>
  </fala></combinar>
  <combinar com="letter">
    <fala quem="joao">
      <en>Put that away! Some papers are best left to the wind.</en>
      <pt>Guarde isso! Tem papel que é melhor deixar com o vento.</pt>
      <ru>Спрячь! Иные бумаги лучше оставить ветру.</ru>
    </fala>
  </combinar>
  <combinar>
    <fala quem="joao">
      <en>Unless it needs a hem, I am busy.</en>
      <pt>Se não for para fazer bainha, estou ocupado.</pt>
      <ru>Если это не надо подшить, то я занят.</ru>
    </fala>
  </combinar>
</personagem>
