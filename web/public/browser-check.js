/* global CSS, document, navigator, window, XMLHttpRequest */

// In ES5, for browsers that can read nothing else. See device/oldest-browsers.ts.
;(function () {
  if (window.CSS && CSS.supports('selector(:has(:modal)) and (top: 1dvh)')) return

  // Under another id, the game does not start in it.
  var place = document.getElementById('app')
  place.id = 'too-old'
  place.style.cssText = 'margin: 2em auto; padding: 1em; max-width: 30em; font: 1.3em sans-serif'

  var request = new XMLHttpRequest()
  request.onload = function () {
    var messages = JSON.parse(request.responseText)
    var language = navigator.language.split('-')[0]
    place.lang = language in messages ? language : 'en'
    place.textContent = messages[place.lang]
  }
  request.open('GET', '/too-old.json')
  request.send()
})()
