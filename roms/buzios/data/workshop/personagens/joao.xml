<personagem segmento="joao.0 joao.1" passo="40" retrato="face.joao" x="880" y="425" espelhar="sim">
  <nome><en>João de Deus</en><pt>João de Deus</pt></nome>
  <condicoes><variavel nome="act" maximo="2"/></condicoes>
  <observar>
    <fala>
      <en>My master. He dresses like a lord and bows to nobody.</en>
      <pt>Meu mestre. Anda vestido feito fidalgo e não se curva para ninguém.</pt>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="step" valor="mend"/></condicoes>
    <fala quem="joao">
      <en>Needle on the table, thread on the wall. And small stitches!</en>
      <pt>Agulha na mesa, linha na parede. E ponto miúdo!</pt>
    </fala>
  </falar>
  <falar>
    <escolha repetir="sim">
      <opcao id="papers">
        <texto><en>Who wrote the papers?</en><pt>Quem escreveu os papéis?</pt></texto>
        <fala quem="joao">
          <en>A tailor knows everyone's size and tells nobody.</en>
          <pt>Alfaiate sabe a medida de todo mundo e não conta a ninguém.</pt>
        </fala>
      </opcao>
      <opcao id="coat">
        <texto><en>Who is the fine coat for?</en><pt>Para quem é a casaca bonita?</pt></texto>
        <fala quem="joao">
          <en>A colonel. I may make it, but a man of my colour may not wear it.</en>
          <pt>Para um coronel. Fazer eu posso. Vestir, homem da minha cor não pode.</pt>
        </fala>
        <fala quem="joao"><en>I tried it on. It fits me better.</en><pt>Eu provei. Fica melhor em mim.</pt></fala>
      </opcao>
      <opcao id="bye" sair="sim">
        <texto><en>I have errands to run.</en><pt>Tenho recado para levar.</pt></texto>
        <fala quem="joao"><en>You always do when there is sweeping.</en><pt>Sempre tem, na hora de varrer.</pt></fala>
      </opcao>
    </escolha>
  </falar>
  <combinar com="coin"><fala quem="joao"><en>You earned it. It is yours.</en><pt>Você ganhou. É sua.</pt></fala></combinar>
  <combinar com="letter">
    <fala quem="joao">
      <en>Put that away! Some papers are best left to the wind.</en>
      <pt>Guarde isso! Tem papel que é melhor deixar com o vento.</pt>
    </fala>
  </combinar>
  <combinar>
    <fala quem="joao"><en>Unless it needs a hem, I am busy.</en><pt>Se não for para fazer bainha, estou ocupado.</pt></fala>
  </combinar>
</personagem>
