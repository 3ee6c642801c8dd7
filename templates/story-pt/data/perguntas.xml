<!-- Perguntas para depois do fim. Cada uma tem de duas a quatro respostas, e uma delas é a `certa`. -->
<perguntas>
  <pergunta>
    <texto>Para que serve um farol?</texto>
    <resposta>Para aquecer a praia</resposta>
    <resposta certa="sim">Para guiar os barcos</resposta>
    <resposta>Para espantar as gaivotas</resposta>
    <explicacao>A luz mostra aos barcos onde ficam as pedras.</explicacao>
  </pergunta>
  <pergunta>
    <texto>Por que Nina precisou de uma vela?</texto>
    <resposta certa="sim">O fósforo apaga depressa demais</resposta>
    <resposta>A escada estava escura</resposta>
    <explicacao>O pavio fica no fundo do vidro, e a vela queima por mais tempo.</explicacao>
  </pergunta>
</perguntas>
