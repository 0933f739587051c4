# Monsters' words, and the enemies' rules that lean on English, for Spanish words. Words are written as tiles, with no accents.
# A list replaces the one in config/ whole, so it repeats that one's numbers. A test keeps the two in step.
# The Cuckoo Clock's words grow by length, the Amphisbaena's start and end alike, and the Bee's second are often misspelled.
monsters:
  wolf:
    pattern:
      - {damage: 20, words: [MORDISCO, ZARPAZO, GRUÑIDO, TRAGAR, DEVORAR, COLMILLO, ACECHO, HAMBRE, FAUCES, FEROZ]}
      - damage: 6
        effects: {summon: 1}
        words: [AULLIDO, AULLAR, MANADA, LLAMADA, LUNAR, CORO, SERENATA, LADRIDOS, JAURIA, REFUERZOS]
      - {damage: 28, words: [SOPLIDO, SOPLAR, RESOPLAR, BUFIDO, RAFAGA, JADEO, VENDAVAL, PULMONES]}

  cub:
    pattern:
      - {damage: 8, words: [GUAU, LADRAR, GRUÑIR, MORDER, LAMER, SALTO, ROER, TIRON]}

  moth:
    pattern:
      - {damage: 20, words: [ALETEO, REVOLOTEO, ALETAZO, TROPEZON, PICADA, ZUMBIDO, CHOQUE, PIRUETA, VUELO]}
      - damage: 12
        effects: {give: {weakness: 2}}
        words: [POLEN, PELUSA, ESTORNUDO, ALCANFOR, ROPERO, ARMARIO, RANCIO, ALERGIA, NAFTALINA]

  mould:
    pattern:
      - damage: 10
        effects: {curse: {name: rot, whose: enemy, count: 2}}
        words: [HONGOS, PLAGA, PODRIDO, CADUCADO, RANCIO, MOHOSO, ESPORAS, HUMEDAD, PUDRIR]
      - damage: 16
        effects: {heal: 12}
        words: [BROTAR, FERMENTO, MADURAR, CULTIVO, FLORECER, LEVADURA, CHAMPIÑON, CRECER, SETAS]

  squirrel:
    pattern:
      - {damage: 12, effects: {rob: 8}, words: [HURTAR, ROBAR, BIRLAR, RATERIA, SAQUEO, BOLSILLO, BOTIN, RAPIÑA, HURGAR]}
      - {damage: 24, words: [BELLOTA, NUECES, AVELLANA, CASTAÑA, PIÑONES, ALMENDRA, PISTACHO, ANDANADA, CASCARA]}

  snail:
    pattern:
      - {effects: {shield: 16}, words: [REFUGIO, RETIRADA, MURALLA, BALUARTE, FORTIN, ALMENA, TORREON, CASTILLO, CORAZA]}
      - {damage: 10, words: [LENTITUD, PASITO, DEMORA, ARRASTRE, CALMA, REPTAR, PASEO, BABEAR]}
      - {damage: 44, words: [EMBESTIDA, GALOPE, TORNEO, LANZADA, ADELANTE, VICTORIA, CARGA, HIDALGO]}

  hedgehog:
    pattern:
      - {damage: 18, words: [PINCHAZO, ERIZAR, AGUJAS, PUNZADA, ESPINAS, PUAS, ALFILER, PLUMILLA, BROCHETA]}
      - damage: 8
        effects: {shield: 12}
        words: [OVILLO, ENROSCAR, BOLITA, REFUNFUÑO, BERRINCHE, HIBERNAR, PUCHEROS, ENFADO]

  troll:
    pattern:
      - {damage: 23, effects: {rob: 10}, words: [TARIFA, MULTA, FACTURA, IMPUESTO, ADUANA, RECARGO, PEAJE, COBRO, RECIBO]}
      - {damage: 47, words: [PORRAZO, TRANCAZO, GARROTE, MAZAZO, BARRERA, APLASTAR, PALIZA, TORTAZO, GOLPE]}

  bee:
    pattern:
      - damage: 21
        effects: {poison: 4}
        words: [AGUIJON, VENENO, ZUMBIDO, ENJAMBRE, PICADURA, ESCOZOR, AVISPERO, RONCHA, COLMENA]
      - {damage: 42, words: [EXHAUSTO, VAIVEN, COHIBIR, ZANAHORIA, AHINCO, EXHIBIR, HERVIR, CIGUEÑA, ABSORBER]}

  silverfish:
    pattern:
      - damage: 13
        effects: {give: {nibble: 1}}
        words: [BOCADO, MIGAJA, ROER, MASTICAR, PROBAR, CANAPE, APERITIVO, SABROSO, PICOTEO]
      - damage: 54
        deadly: true
        words: [BANQUETE, FESTIN, ENGULLIR, TRAGAR, DEVORAR, CENAR, COMILONA, POSTRE, ATRACON, ALMUERZO, ASADO, MANJAR,
                MERIENDA]

  blot:
    pattern:
      - damage: 13
        effects: {curse: {name: shifting, whose: enemy, count: 2, pick: worst}}
        words: [BORRON, MANCHA, BORROSO, CHURRETE, GOTEO, CHORREAR, TACHON, GARABATO, GOTERA]
      - damage: 54
        deadly: true
        words: [SALPICAR, CHAPUZON, CHAPOTEO, DILUVIO, CHORRO, TINTERO, INDIGO, EMPAPAR, GOTAS, TINTA, TEÑIR, CALAR, REMOJO]

  mimic:
    guards:
      - {name: Spine, symbol: book, when: {min_length: 6}}
      - {name: Front Cover, symbol: scroll, when: {starts_with: [A, B, C, D, E, F]}}
      - {name: Back Cover, symbol: lock, when: {ends_with: [R, S, T, U, V, W, X, Y, Z]}}
    pattern:
      - damage: 45
        deadly: true
        words: [MORDISCO, CAPITULO, PORTADA, TAPAS, LOMO, PROLOGO, VOLUMEN, CIERRE, TITULO, TOMOS, LECTOR, SOLAPA]
      - {damage: 23, quotes: true, words: [PRESTADO, COPIAR, PLAGIO, IMITAR, PARODIA, CALCADO]}
      - {damage: 12, effects: {rob: 12}, words: [VENCIDO, ATRASO, RENOVAR, MULTA, RETRASO, TARDIO, RECARGO, DEUDA]}

  gorgon:
    pattern:
      - damage: 13
        effects: {curse: {name: stone, whose: enemy, count: 2}}
        words: [PETRIFICAR, MIRADA, VISTAZO, MARMOL, GRANITO, FOSIL, ESTATUA, CEÑUDO, PIEDRA]
      - {damage: 24, words: [SISEO, VIBORAS, SILBIDO, SERPIENTE, COBRAS, PEINADO, RIZOS, PITON, MELENA]}

  eel:
    guards:
      - {name: Fuse, symbol: bolt, when: {holds: [CH, GU, LL, QU, RR]}}
      - {name: Live Wire, symbol: flame, when: {starts_with: [C, V]}}
      - {name: Earth, symbol: anchor, when: {ends_with: [N, R]}}
    traits:
      - name: Short Circuit
        when: {event: enemy_word, holds: [CH, GU, LL, QU, RR]}
        effects: {multiply: 2, take: {strength: -20}}
    pattern:
      - damage: 8
        effects: {take: {strength: 10}}
        words: [VOLTAJE, BATERIA, DINAMO, ZUMBIDO, CORRIENTE, ENCHUFE, VATIOS, ESTATICA, RECARGA]
      - damage: 45
        deadly: true
        effects: {douse: 1}
        words: [CALAMBRE, DESCARGA, SACUDIDA, CHISPAZO, APAGON, FUNDIR, CHISPAS, COSQUILLAS, RAYOS, TENSION, DIODO,
                CENTELLA, CORTO]

  ghost:
    guards:
      - {name: Seance, symbol: candle, when: {chanted: true}, strength: 4}
      - {name: Invisible Ink, symbol: feather, when: {lacks: E}}
      - {name: Boo, symbol: moon, when: {holds: [B, U]}}
    pattern:
      - {damage: 21, words: [ESPANTO, FANTASMA, ESPECTRO, LAMENTO, TIRITAR, CADENAS, SABANA, GEMIDO, SUSTO]}
      - damage: 15
        effects: {destroy: {whose: enemy, count: 3, typed: true}}
        words: [REESCRIBIR, BORRADOR, REVISION, RETOCAR, ENMIENDA, PLAZO, MEMORIAS, SEUDONIMO, TECLEAR]

  thesaurus:
    pattern:
      - {damage: 31, words: [PISAR, PISOTEAR, APLASTAR, PRENSAR, MACHACAR, TRITURAR, COMPRIMIR, MOLER]}
      - damage: 20
        effects: {give: {frailty: 2}}
        words: [BRAMIDO, RUGIDO, ALARIDO, CLAMOR, ESTRUENDO, EXCLAMAR, BERRIDO, VOCERIO]
      - damage: 104
        deadly: true
        words: [CONSUMIR, DEVORAR, INGERIR, TRAGAR, ENGULLIR, ZAMPAR, MASTICAR, COMER, CATAR, CENAR, DEGUSTAR, YANTAR]

  crab:
    guards:
      - {name: Middle Drawer, symbol: key, when: {starts_with: [G, H, I, J, K, L, M, N, Ñ, O]}}
      - {name: Top Drawer, symbol: key, when: {starts_with: [A, B, C, D, E, F]}}
      - {name: Bottom Drawer, symbol: key, when: {starts_with: [P, Q, R, S, T, U, V, W, X, Y, Z]}}
    pattern:
      - damage: 72
        deadly: true
        words: [TENAZAS, PELLIZCO, PINZAS, APRETON, ESTRUJAR, LADEADO, AGARRAR, SUJETAR, ASIR, ALICATES, CORTAR, ATENAZAR]
      - damage: 26
        effects: {revalue: {whose: enemy, by: -2, count: 4}}
        words: [SELLADO, ARCHIVO, INDICE, CLASIFICAR, ESTANTE, FICHERO, RETIRADO, DECIMAL]

  goat:
    pattern:
      - damage: 51
        deadly: true
        words: [TOPETAZO, EMBESTIR, CABEZAZO, EMPUJON, DERRIBO, PEZUÑAS, ARIETE, REPROCHE, CORNADA, PATADA, ATAQUE, TUNDA]
      - damage: 11
        effects: {destroy: {whose: enemy, count: 2}, heal: 8}
        words: [PASTAR, MASTICAR, HOJEAR, DIGERIR, RUMIAR, FORRAJE, TRAGAR, RESEÑA]

  yeti:
    guards:
      - {name: Gentle Coaxing, symbol: note, when: {chanted: true}, strength: 4}
      - {name: Disguise, symbol: mask, when: {in_list: clothing}}
      - {name: One Footprint, symbol: snowflake, when: {max_vowels: 2, min_length: 5}}
    traits:
      - {name: Chattering Teeth, when: {event: enemy_word, at_least: {consonant: 4}, max_vowels: 2}, effects: {multiply: 2}}
    pattern:
      - damage: 13
        effects: {freeze: 3}
        words: [VENTISCA, ESCARCHA, CARAMBANO, TIRITAR, GLACIAR, HELADA, CONGELAR, SABAÑON, NEVADA]
      - damage: 58
        deadly: true
        words: [ABRAZO, APAPACHO, ESTRUJAR, APRETON, ARRULLO, AVALANCHA, CARIÑO, MIMOS, ACUNAR, CARICIA, TERNURA, ARROPAR]

  cloud:
    guards:
      - {name: Long Sigh, symbol: note, when: {chanted: true}, strength: 4}
      - {name: Good Cry, symbol: drop, when: {min_vowels: 3, max_length: 5}}
      - {name: Fine, symbol: bolt, when: {min_length: 4, max_length: 4}}
    pattern:
      - damage: 12
        when: {at_most: {charge: 4}}
        words: [LLOVIZNA, TRISTEZA, CHISPEAR, NUBLADO, CHUBASCO, SUSPIRO, PUCHEROS, GOTITAS]
      - damage: 86
        deadly: true
        when: {at_least: {charge: 5}}
        words: [RELAMPAGO, TRUENO, RABIETA, BERRINCHE, TEMPESTAD, AGUACERO, CHAPARRON, DILUVIO, TORMENTA, CENTELLA, GRANIZO,
                RAYOS]

  weathercock:
    guards:
      - {name: West, symbol: feather, when: {starts_with: O}}
      - {name: North, symbol: snowflake, when: {holds: N, lacks: E}}
      - {name: South, symbol: sun, when: {starts_with: S}}
    pattern:
      - damage: 45
        deadly: true
        words: [PICOTAZO, CACAREO, ESPOLON, GRAZNIDO, CORRAL, MADRUGAR, PAVONEO, CRESTA, ALETAZO, GARRAS, DIANA, ALARDE]
      - damage: 14
        effects: {shift: {whose: enemy, count: 2}}
        words: [VIRAR, GIRAR, REMOLINO, PIVOTE, VOLUBLE, VOLTEAR, PONIENTE, BRUJULA]

  cuckoo:
    guards:
      - {name: Mainspring, symbol: spiral, when: {chanted: true}, strength: 4}
      - {name: Two Notes, symbol: note, when: {holds: [CH, GU, LL, QU, RR]}}
      - {name: Tick Tock, symbol: hourglass, when: {holds: C}}
    pattern:
      - {damage: 12, words: [HORA, PESA, DIAL, GIRA, CUCO, DOCE, ONCE, OCHO]}
      - {damage: 18, words: [TOQUE, TAÑER, RELOJ, RUEDA, AGUJA, RITMO, PRISA, TARDE]}
      - damage: 68
        deadly: true
        words: [TICTAC, ALARMA, CUERDA, RESORTE, MINUTO, PENDULO, MARTILLO, CAMPANADA, REPIQUE, MEDIODIA, TAÑIDO, PUNTUAL]

  kite:
    guards:
      - {name: String, symbol: anchor, when: {chain: true}}
      - {name: Tail, symbol: feather, when: {ends_with: [L, N]}}
      - {name: Updraught, symbol: spiral, when: {longer: true}}
    pattern:
      - damage: 50
        deadly: true
        words: [PICADO, DESPLOME, ZAMBULLIDA, CAIDA, PLANEO, DESCENSO, PIRUETA, REMONTAR, VOLAR, SURCAR, RASANTE, VENTOLERA]
      - damage: 13
        effects: {give: {weakness: 2}}
        words: [ENREDO, NUDOS, CINTAS, ENGANCHE, CORDEL, AMARRE, MARAÑA, LAZADA]

  amphisbaena:
    guards:
      - {name: Both Heads, symbol: ring, when: {same_ends: true}}
      - {name: This Head, symbol: fang, when: {starts_with: [A, E, I, O, U]}}
      - {name: That Head, symbol: fang, when: {ends_with: A}}
    pattern:
      - {damage: 18, effects: {poison: 7}, words: [AMENAZA, SIERPES, SUSTOS, SORBOS, ASFIXIA, ATACA, ACECHA, AHOGA]}
      - damage: 78
        deadly: true
        words: [RETORCER, APRIETA, ENVUELVE, ATRAPA, ESCUPE, RODEAR, AGARRA, ENGULLE, APLASTA, SACUDIDAS, OFIDIO, REPTAR]

  griffin:
    pattern:
      - damage: 21
        effects: {retype: {whose: enemy, typed: true, to: NEUTRAL, count: 3}}
        words: [CORREGIR, REPARO, OBJECION, REGULAR, MEDIOCRE, PREGUNTA, JUZGAR, RUBRICA]
      - {damage: 31, words: [GARRAS, ZARPAZO, PICOTAZO, ARAÑAZO, ALETAZO, CHILLIDO, RASGUÑO, EMBATE]}
      - damage: 104
        deadly: true
        words: [FINALES, SUSPENSO, EXPULSADO, VEREDICTO, FRACASO, REPROBADO, NOTAS, EXAMEN, REPETIR, CEROS, TESIS, TRIBUNAL]

  kettle:
    traits:
      - {name: Tea for Two, when: {event: enemy_word, all: [{holds: T}, {holds: E}]}, effects: {multiply: 2}}
    pattern:
      - {damage: 10, words: [ENTIBIAR, CALENTAR, MURMULLO, BURBUJA, TIBIO, INFUSION, SUSURRO, TEMPLADO, GORGOTEO]}
      - {damage: 18, words: [SILBIDO, CHILLIDO, PITIDO, CHIFLIDO, SILBATO, AGUDO, SISEO, ALARIDO]}
      - {damage: 24, effects: {burn: 1}, words: [HERVIR, ESCALDAR, CHORRO, SALPICAR, TACITA, VERTER, REBOSAR, HERVOR]}

  gingerbread:
    pattern:
      - damage: 12
        effects: {rob: 6}
        words: [PELLIZCO, DULCES, TURRON, GOMITA, CONFITE, GOLOSINA, CARAMELO, MAZAPAN, BOMBON]
      - {damage: 24, words: [CRUJIDO, CANELA, JENGIBRE, GALLETA, MIGAJAS, CARRERA, ESCAPADA, CORRETEAR, ANIS]}

  onion:
    traits:
      - name: Layer on Layer
        when: {event: enemy_word}
        per: repeat
        effects: {damage_percent: 50}
        flavour: CEBOLLA has one. ENSALADA has two.
    pattern:
      - damage: 12
        effects: {give: {weakness: 2}}
        words: [LLANTO, SOLLOZO, LAGRIMA, LLORIQUEO, GIMOTEO, LAMENTO, CONGOJA, DESDICHA, PENAS]
      - {damage: 24, words: [TRAGEDIA, DRAMA, DESMAYO, APLAUSO, TELON, MONOLOGO, PICANTE, CEBOLLETA, DESPEDIDA]}

  jelly:
    pattern:
      - {damage: 20, words: [TEMBLOR, TIRITAR, MENEO, TEMBLEQUE, VAIVEN, SACUDIDA, NERVIOS, REBOTE, FLAN]}
      - {damage: 10, effects: {shield: 10}, words: [CUAJAR, ENFRIAR, FIRMEZA, ENDURECER, ESPESAR, MOLDE, NEVERA, GELATINA]}

  scales:
    traits:
      - {name: Two Level Spoonfuls, when: {event: enemy_word, min_vowels: 2, max_vowels: 2}, effects: {multiply: 1.5}}
      - {name: Heaped, when: {event: enemy_word, min_vowels: 4}, effects: {shield: 8}}
    pattern:
      - {damage: 14, words: [PESAJE, BALANZA, MEDIDA, ONZAS, SOPESAR, GRAMOS, RACION, BASCULA]}
      - {damage: 28, words: [CULPABLE, VEREDICTO, CONDENA, JUSTICIA, MAZAZO, SENTENCIA, FALLO, CASTIGO]}

  sardines:
    traits:
      - {name: Fish and Chips, when: {event: enemy_word, holds: [CH, J, Z]}, effects: {multiply: 2}}
    pattern:
      - damage: 14
        effects: {give: {frailty: 2}}
        words: [APRETON, EMPUJON, GENTIO, CODAZO, ESTRUJAR, APRETUJAR, EMPELLON, AGOBIO]
      - {damage: 20, words: [COLETAZO, ARENQUE, ALETAZO, BOQUERON, ESCABECHE, SALMUERA, BOFETADA, ANCHOA]}

  cheese:
    traits:
      - name: Full of Holes
        when: {event: enemy_word, holds: [A, B, D, O, P, Q, R]}
        per: held
        effects: {damage_percent: 15}
        flavour: Look for the letters with holes in.
    pattern:
      - {damage: 20, effects: {poison: 4}, words: [TUFO, APESTOSO, PESTE, HEDOR, CURADO, AROMA, OLOROSO, MOHOSO]}
      - {damage: 42, words: [RALLADOR, MANCHEGO, RALLAR, PARMESANO, CUÑA, FUNDIDO, TAJADA, REBANAR]}

  cask:
    pattern:
      - {damage: 20, effects: {douse: 1}, words: [AÑEJO, DIVAGAR, SOLERA, ANTAÑO, COSECHA, BODEGA, TELARAÑA, SERMON]}
      - {damage: 44, words: [BARRIL, RODAR, RETUMBAR, APLASTAR, TONEL, DESCORCHAR, TUMBOS, BARRICA]}

  ursa:
    pattern:
      - damage: 51
        deadly: true
        words: [CACEROLA, CAZUELA, SARTENAZO, PORRAZO, CUCHARON, CAZO, CALDERO, PUCHERO, SARTEN, OLLA, PEROL, TAPADERA]
      - {damage: 12, effects: {heal: 10}, words: [PAPILLA, AVENA, MELAZA, SORBER, REPETIR, MERIENDA, TEMPLADO, CUCHARADA]}

  gemini:
    guards:
      - {name: Matching Hats, symbol: crown, when: {holds: [CH, GU, LL, QU, RR]}}
      - {name: Same Initials, symbol: feather, when: {alliterates: true}}
      - {name: Same Height, symbol: star, when: {same_length: true}}
    pattern:
      - {damage: 19, words: [RIÑA, PELEA, CULPAR, DISPUTA, ACUSAR, CODAZO, PELLIZCO, EMPUJON]}
      - {damage: 19, words: [COPIAR, IGUALITO, DOBLE, ESPEJO, REPLICA, HERMANO, REVANCHA, PAREJO]}

  libra:
    traits:
      - name: On the One Hand
        when: {event: enemy_word, even_round: false, starts_with: [A, B, C, D, E, F, G, H, I, J, K, L]}
        effects: {multiply: 2}
      - name: On the Other
        when: {event: enemy_word, even_round: true, starts_with: [M, N, Ñ, O, P, Q, R, S, T, U, V, W, X, Y, Z]}
        effects: {multiply: 2}
    pattern:
      - {damage: 12, effects: {shield: 12}, words: [BALANZA, SOPESAR, MEDITAR, MEDIDA, EMPERO, APLAZAR, PRUEBA, RECESO]}
      - damage: 63
        deadly: true
        words: [CULPABLE, VEREDICTO, SENTENCIA, JUICIO, CONDENA, CASTIGO, DESACATO, MAZAZO, FALLO, PLEITO, ARRESTO, ORDEN]

  comet:
    pattern:
      - damage: 13
        effects: {rob: 10}
        words: [RECUERDO, LLAVERO, EQUIPAJE, POSTAL, BARATIJA, REGALITO, MALETAS, PRESTADO]
      - {damage: 26, words: [ZUMBIDO, BOLIDO, ESTELA, FUGAZ, DESPEDIDA, ARDIENTE, PRISAS, ADIOS]}

  blackhole:
    pattern:
      - {damage: 14, effects: {douse: 1}, words: [GRAVEDAD, TIRON, VORTICE, REMOLINO, ATRAER, SUCCION, ARRASTRE, EMBUDO]}
      - damage: 60
        deadly: true
        words: [TRAGAR, ENGULLIR, SORBER, DEVORAR, ESFUMAR, OLVIDO, ESPAGUETI, ABSORBER, INHALAR, COMER, DESAGUE, SORBO]

  telescope:
    pattern:
      - damage: 12
        effects: {give: {frailty: 2}}
        words: [FISGAR, CURIOSEAR, OJEADA, AMPLIAR, HUSMEAR, COTILLEO, ENFOCAR, OBSERVAR]
      - damage: 48
        deadly: true
        words: [AUMENTO, ESTIRAR, EMPUJON, OCULAR, TRIPODE, CATALEJO, CODAZO, ACERCAR, LENTES, MIRADA, CERCA, APUNTAR]

  ringmaster:
    guards:
      - {name: Hoop of Fire, symbol: flame, when: {holds: U}}
      - {name: High Hoop, symbol: ring, when: {holds: I}}
      - {name: Low Hoop, symbol: ring, when: {holds: E}}
    pattern:
      - {damage: 20, effects: {rob: 8}, words: [ENTRADAS, FANFARRIA, REDOBLE, TAQUILLA, PALOMITAS, FUNCION, CIRCO, ASOMBRO]}
      - damage: 24
        effects: {burn: 2}
        words: [LLAMAS, ANTORCHA, MALABARES, CHAMUSCAR, TEMERARIO, FOGONAZO, HOGUERA, ARDIENTE]
      - damage: 99
        deadly: true
        words: [APOTEOSIS, CAÑONAZO, TRAPECIO, ACROBATA, VOLTERETA, OVACION, APLAUSO, PIRUETA, TRUCOS, DESFILE, LEONES,
                PAYASO]

  taurus:
    pattern:
      - damage: 18
        effects: {take: {strength: 4}}
        words: [BUFIDO, ESCARBAR, MUGIDO, FURIOSO, RESOPLAR, PATEAR, RABIAR, HOCICO]
      - {damage: 28, words: [TETERA, PLATILLO, VAJILLA, PORCELANA, BANDEJA, SOPERA, FRAGIL, JARRON]}
      - damage: 99
        deadly: true
        words: [ESTAMPIDA, ARRASAR, EMBESTIDA, PISOTEAR, ARROLLAR, DESTROZO, AÑICOS, CORNADA, ASTAS, TRIZAS, ESTRAGO,
                ROTURA]

  devil:
    guards:
      - {name: Missprint, symbol: mask, when: {holds: [CH, GU, LL, QU, RR]}}
      - {name: Dropped Letters, symbol: drop, when: {lacks: [E, O]}}
      - {name: Thumbprint, symbol: hand, when: {ends_with: [L, N, R]}}
    pattern:
      - damage: 50
        deadly: true
        words: [PRINGAR, MANCHA, HUELLAS, TIZNAR, BORRONES, TRASTAZO, MUGRE, TRAVESURA, TINTA, UNTAR, ENSUCIAR, TIZNE]
      - damage: 13
        effects: {shift: {whose: enemy, count: 2}}
        words: [ERRATA, GAZAPO, DESLIZ, GARABATO, REVOLTIJO, DISPARATE, EMBROLLO, CHAPUZA]

  dropcap:
    pattern:
      - damage: 10
        effects: {shield: 12}
        words: [DORADO, FLORITURA, ADORNO, RELIEVE, ORNATO, ESPLENDIDO, CARMESI, POMPOSO]
      - {damage: 26, words: [MAYUSCULA, INICIAL, DESPLOME, CAIDA, TITULO, PRIMERO, COMIENZO, CAPITULO]}

  widow:
    guards:
      - {name: Lament, symbol: note, when: {chanted: true}, strength: 4}
      - {name: Last Line, symbol: scroll, when: {max_length: 4}}
      - {name: Veil, symbol: mask, when: {ends_with: A}}
    traits:
      - {name: A Soft Ending, when: {event: enemy_word, ends_with: A}, effects: {multiply: 2}}
      - {name: Don't Mention Plurals, when: {event: enemy_word, ends_with: S}, effects: {poison: 3}}
    pattern:
      - damage: 12
        effects: {give: {weakness: 2}}
        words: [LLANTO, LAMENTO, ENLUTADA, SUSPIRO, SOLLOZO, SOLEDAD, PESAME, LAGRIMA]
      - damage: 54
        deadly: true
        words: [ATADURA, PUNTADA, HILVAN, TELARAÑA, MADEJA, ENCAJE, MORTAJA, ANUDAR, HILAR, TRAMPA, TEJER, SEPULTAR]

  fox:
    traits:
      - name: Jumps Over
        when: {event: enemy_word, starts_with: [A, B, C, D, E, F, G, H, I, J, K, L, M], ends_with: [N, Ñ, O, P, Q, R, S, T, U, V, W, X, Y, Z]}
        effects: {multiply: 2}
      - {name: Quick Exit, when: {event: turn_start}, every: 4, effects: {say: Must jump., flee: true}}
      - {name: Caught, when: {event: about_to_fall}, effects: {drop_gold: true}}
    pattern:
      - {damage: 12, effects: {rob: 10}, words: [VELOZ, BIRLAR, HURTAR, MAÑA, ASTUCIA, MORRAL, ESFUMARSE, ENGAÑO]}
      - {damage: 23, words: [BRINCO, SALTAR, VALLAS, CABRIOLA, ZIGZAG, PIRUETA, REBOTE, IMPULSO]}

  ampersand:
    guards:
      - {name: And, symbol: ring, when: {all: [{holds: E}, {holds: T}]}}
      - {name: And Another Thing, symbol: note, when: {ends_with: [EN, ER, ES]}}
      - {name: And So On, symbol: spiral, when: {min_length: 6}}
    traits:
      - name: One More Thing
        when: {event: enemy_word, tile: {place: -2, letters: [E]}}
        effects: {multiply: 2, take: {strength: -4}}
        flavour: "Try ending in EN, ER or ES."
    pattern:
      - damage: 12
        effects: {take: {strength: 4}}
        words: [ADEMAS, ASIMISMO, TAMBIEN, ENCIMA, IGUALMENTE, CHISME, CHACHARA, MIENTRAS]
      - damage: 48
        deadly: true
        words: [TETERA, ESCALDAR, TACITA, PLATILLO, RELLENAR, TISANA, BIZCOCHO, MANZANILLA, VAPOR, HERVIR, POLEO, SERVIR]

  fullstop:
    traits:
      - {name: Comes to a Stop, when: {event: enemy_word, ends_with: [D, L, N, R]}, effects: {multiply: 2}}
    pattern:
      - {damage: 13, words: [AVISO, SILBATO, ADVERTIR, CIRCULEN, LIBRETA, SOSPECHA, PATRULLA, CITACION]}
      - damage: 54
        deadly: true
        words: [DETENIDO, ARRESTO, PUNTO, FINAL, SENTENCIA, DESISTIR, CONCLUIR, BASTA, PARAR, DETENER, TERMINO, ALTO]

  hog:
    pattern:
      - damage: 20
        effects: {shield: 10}
        words: [REVOLCON, UNTAR, GLOTON, COMEDERO, RONQUIDO, BARRIZAL, GRUÑIDO, PIGMENTO]
      - damage: 94
        deadly: true
        words: [APLANAR, RODILLO, APLASTAR, ARROLLAR, TORTITA, ESTAMPIDA, PISOTEAR, ATROPELLO, PRENSAR, PLANCHAR, ALISAR,
                PISOTON]

  mantis:
    pattern:
      - damage: 21
        effects: {destroy: {whose: enemy, count: 2}}
        words: [RECORTE, RETAZO, BARBERO, MARGEN, RAPAR, AFEITADO, RETOQUE, PATILLAS]
      - damage: 90
        deadly: true
        words: [TIJERETAZO, CUCHILLA, REBANAR, TIJERAS, PARTIR, GUADAÑA, TRASQUILAR, TRUNCAR, NAVAJA, CORTE, SEGAR, TAJOS]

campaign:
  acts:
    library:
      encounters:
        scribes:
          guards:
            - {name: His Side, symbol: feather, when: {starts_with: [A, B, C, D, E, F, G, H, I, J, K, L, M]}}
            - {name: Her Side, symbol: feather, when: {starts_with: [N, Ñ, O, P, Q, R, S, T, U, V, W, X, Y, Z]}}
        shusher:
          guards:
            - {name: Hum Quietly, symbol: note, when: {chanted: true}, strength: 4}
            - {name: Hush, symbol: bell, when: {holds: [H, U]}}
            - {name: Whisper, symbol: feather, when: {max_vowels: 2, min_length: 5}}
    summit:
      bosses:
        miser:
          guards:
            - {name: Pay Later, symbol: hourglass, when: {chanted: true}, strength: 4}
            - {name: Strongbox, symbol: lock, when: {max_vowels: 2, min_length: 5}}
            - {name: Small Change, symbol: coin, when: {lacks: [E, O]}, phases: [2]}
            - {name: You Owe U, symbol: scroll, when: {holds: U}, phases: [2]}
          traits:
            - name: Vowel Tax
              when: {event: enemy_word, phase: 1, min_vowels: 3}
              per: vowel
              effects: {damage: 4, rob: 1}
            - name: Foreclosure
              when: {event: health_crossed, health_below: 50, phase: 1}
              effects: {next_phase: true, say: That's it. I am calling in the loans.}
            - {name: Shortage, when: {event: enemy_word, phase: 2, min_vowels: 4}, effects: {multiply: 0.25}}
            - name: Bailiffs
              when: {event: turn_end, phase: 2}
              effects: {snatch: {whose: enemy, letters: [A, E, I, O, U]}, take: {strength: 2}}
      encounters:
        guard:
          guards:
            - {name: Password, symbol: key, when: {starts_with: [P, S, V]}}

  final_bosses:
    biographer:
      pattern:
        - {damage: 36, quotes: true, words: [CITANDO, TEXTUAL, ANECDOTA, EXTRACTO, RUMORES, MEMORIAS]}
        - damage: 24
          effects: {give: {weakness: 2}, douse: 1}
          words: [APOSTILLA, PRESUNTO, APENDICE, REFERENCIA, ERRATA, DUDOSO, GLOSARIO, ASTERISCO]
        - {damage: 68, deadly: true, quotes: true, when: {phase: 1}, words: [CITANDO, TEXTUAL, ANECDOTA, EXTRACTO]}
        - damage: 88
          deadly: true
          when: {phase: 2}
          words: [OBITUARIO, EPILOGO, EPITAFIO, DESPEDIDA, POSTUMO, LEGADO, ELEGIA, ESQUELA, LAMENTO, FINAL, HOMENAJE,
                  DESENLACE]

  regions:
    kitchen:
      bosses:
        chef:
          traits:
            - name: Main Ingredients
              when: {event: enemy_word, phase: 1, all: [{holds: R}, {holds: E}]}
              effects: {multiply: 2}
            - {name: Too Much Salt, when: {event: enemy_word, phase: 1, holds: S}, effects: {multiply: 0.5}}
            - name: Service
              when: {event: health_crossed, health_below: 50, phase: 1}
              effects: {next_phase: true, say: Forget the recipe! Bring me something I can eat!}
            - {name: Order Up, when: {event: enemy_word, phase: 2, in_list: food}, effects: {multiply: 3}}
            - {name: Sent Back, when: {event: enemy_word, phase: 2, not: {in_list: food}}, effects: {damage: 5}}
        pudding:
          traits:
            - name: Rich Mixture
              when: {event: enemy_word, phase: 1, min_vowels: 3, max_length: 5}
              effects: {multiply: 2}
            - name: Thin Stuff
              when: {event: enemy_word, phase: 1, max_vowels: 2, min_length: 5}
              effects: {multiply: 0.5}
            - name: Flambé
              when: {event: health_crossed, health_below: 50, phase: 1}
              effects: {next_phase: true, burn: 2, say: Too rich! Nothing but plain food from now on.}
            - {name: Plain Food, when: {event: enemy_word, phase: 2, not: {tile: {min_value: 3}}}, effects: {multiply: 1.5}}
            - {name: Indigestion, when: {event: enemy_word, phase: 2, tile: {min_value: 3}}, effects: {multiply: 0.5}}
    press:
      encounters:
        nightshift:
          guards:
            - {name: Clocking On, symbol: bell, when: {starts_with: [A, E, I, O, U]}}
            - {name: Clocking Off, symbol: moon, when: {ends_with: O}}
        proofreader:
          traits:
            - {name: Seen That Ending, when: {event: enemy_word, ends_with: [R, S]}, effects: {shield: 6}}
          guards:
            - {name: Read It Aloud, symbol: note, when: {chanted: true}, strength: 4}
            - {name: Double Check, symbol: eye, when: {holds: [CH, GU, LL, QU, RR]}}
            - {name: Fresh Ending, symbol: feather, when: {not: {ends_with: [A, R, S]}}}
      bosses:
        compositor:
          pattern:
            - {damage: 28, words: [IMPRIMIR, COMPONER, GALERA, RENGLON, LIGADURA, ESPACIO, CURSIVA, JUSTIFICAR]}
            - damage: 22
              effects: {snatch: {whose: enemy, count: 2}}
              words: [ORDENAR, EXTRAER, PINZAS, COLOCAR, BARAJAR, PRESTADO, ESCOGER, CAMBIAZO]
            - damage: 81
              deadly: true
              words: [APRETAR, MAZAZO, PRENSAR, ACUÑAR, TENTACULO, ESTRUJAR, TUERCA, SUJETAR, CUÑAS, AJUSTE, TORNILLO,
                      MARCO]
        duchess:
          guards:
            - {name: Curtsey, symbol: crown, when: {chanted: true}, strength: 4}
            - {name: Carbon Copy, symbol: scroll, when: {same_length: true}}
            - {name: Upstairs, symbol: star, when: {starts_with: [A, B, C, D, E, F, G, H, I, J, K, L, M]}, phases: [2]}
            - {name: Downstairs, symbol: key, when: {starts_with: [N, Ñ, O, P, Q, R, S, T, U, V, W, X, Y, Z]}, phases: [2]}
          traits:
            - {name: Reprint, when: {event: enemy_word, phase: 1, same_length: true}, effects: {multiply: 2}}
            - name: Class Distinction
              when: {event: health_crossed, health_below: 50, phase: 1}
              effects: {next_phase: true, say: There is an upper case and a lower case. Know your place.}
            - name: Upper Case
              when: {event: enemy_word, phase: 2, even_round: false, starts_with: [N, Ñ, O, P, Q, R, S, T, U, V, W, X, Y, Z]}
              effects: {multiply: 0.25}
            - name: Lower Case
              when: {event: enemy_word, phase: 2, even_round: true, starts_with: [A, B, C, D, E, F, G, H, I, J, K, L, M]}
              effects: {multiply: 0.25}
          pattern:
            - damage: 24
              effects: {give: {frailty: 2}}
              words: [DESAIRE, ALTIVEZ, DESDEN, VULGAR, IMPROPIO, DESPRECIO, PLEBEYO, FRIALDAD]
            - damage: 28
              effects: {burn: 1}
              words: [VAPORES, CALDERA, PISTON, SOFOCO, HUMAREDA, FOGON, CHAMUSCAR, SILBATO]
            - damage: 86
              deadly: true
              words: [IMPRESION, PLATINA, ESTAMPA, EDICION, PUBLICAR, APLASTAR, RELIEVE, TITULAR, TIRADA, SELLO, PRENSA,
                      RODILLO]
