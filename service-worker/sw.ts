import './alerts'
import './offline'
