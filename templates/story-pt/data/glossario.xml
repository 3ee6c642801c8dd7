<!-- O glossário do caderno. Cada verbete aparece quando o jogador o encontra.
     Sem este arquivo, o caderno lista os personagens e as cenas. -->
<glossario>
  <!-- Uma pessoa é encontrada quando o personagem está à vista. Um `mais` entra enquanto suas condições valem. -->
  <verbete id="keeper" quem="keeper">
    <nome>O faroleiro</nome>
    <texto>Ele acende a lâmpada todo fim de tarde.</texto>
    <mais>
      <condicoes><variavel nome="lamp-lit"/></condicoes>
      <texto>Hoje foi Nina quem acendeu.</texto>
    </mais>
  </verbete>
  <!-- Um lugar é encontrado naquela cena. -->
  <verbete id="beach" cena="shore">
    <nome>A praia</nome>
    <texto>Os barcos de pesca chegam aqui, por entre as pedras.</texto>
  </verbete>
  <!-- Uma palavra é encontrada quando uma fala tem o nome dela, ou um dos seus `termos`. -->
  <verbete id="lighthouse">
    <nome>Farol</nome>
    <texto>Torre com uma luz forte, que guia os barcos à noite.</texto>
  </verbete>
  <verbete id="wick" termos="pavio, acender" retrato="candle">
    <nome>Pavio</nome>
    <texto>O cordão que queima na vela ou na lâmpada.</texto>
  </verbete>
</glossario>
